// A yes answers the question that was asked, and a double tap is one choice.

import assert from 'node:assert/strict';

import { WIDER_PHONE, useChromium } from './support/browser.js';
import { startProxy } from './support/proxy.js';
import { meetAna } from './support/scenes.js';

const test = useChromium();

async function stopClock({ page }) {
  const pause = async () => page.clock.pauseAt(await page.evaluate(() => Date.now() + 1000));
  // On a busy machine that moment may have passed. The clock stops even so, and the second try is sure.
  await pause().catch(pause);
}

/**
 * Presses a control, waits for what that brings, and presses again whatever is then in that place
 * or has the focus. The page's clock stands still meanwhile, so the second press is always a quick one.
 */
async function pressTwice(tab, control, outcome) {
  const { clock, mouse, keyboard } = tab.page;
  await tab.settled();
  await control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await control.boundingBox();
  await stopClock(tab);
  await mouse.click(x + width / 2, y + height / 2);
  await outcome();
  await mouse.click(x + width / 2, y + height / 2);
  await keyboard.press('Enter');
  await clock.resume();
  await tab.settled();
}

const sent = (proxy) =>
  proxy.requests
    .map(({ type }) => type)
    .filter((type) => !['hello', 'ping', 'list', 'peek', 'seats', 'tournaments', 'watch'].includes(type));

test('a second tap or Enter chooses nothing', async (scene) => {
  const proxy = await startProxy(scene.t, scene.server);
  const tab = await (await scene.browser({ ...WIDER_PHONE, settles: true, clock: true })).open(proxy.url);
  const dialog = tab.page.getByRole('dialog');
  await pressTwice(tab, tab.page.getByRole('button', { name: 'Two players here' }), () => dialog.waitFor());
  assert.equal(await dialog.locator('[name=rules]:checked').inputValue(), 'classic');
  await pressTwice(tab, dialog.getByRole('button', { name: 'Play' }), () => tab.room());
  assert.deepEqual(sent(proxy), ['create']);

  const { asAna } = await meetAna({ ...scene, url: proxy.url }, tab);
  await asAna('move', { cell: 0 });
  await asAna('draw');
  await tab.sees('Ana offers a draw.');
  await pressTwice(tab, tab.control('Decline'), () => tab.control('Decline').waitFor({ state: 'detached' }));
  await asAna('resign');
  await tab.sees('You won.');
  await pressTwice(tab, tab.control('Play again'), () => tab.control('Withdraw').waitFor());
  assert.deepEqual(sent(proxy), ['create', 'join', 'decline', 'rematch']);
  assert.equal(await tab.count('dialog'), 0);
});

test('a yes to a takeback never agrees to a draw', async (scene) => {
  const proxy = await startProxy(scene.t, scene.server);
  const tab = await scene.browser({ settles: true, clock: true });
  const { room, ana, asAna } = await meetAna({ ...scene, url: proxy.url }, tab);
  await asAna('move', { cell: 4 });
  await asAna('takeback');
  const caught = proxy.catch('accept', 'request');
  await tab.press('Accept');
  const passage = await caught;
  await asAna('draw');
  passage.release();
  await tab.sees('That offer no longer stands.');

  // The offer may also change on the screen, under a finger that is on its way.
  await tab.settled();
  await stopClock(tab);
  await asAna('takeback');
  await tab.sees('Ana asks to take a move back.');
  await tab.control('Accept').dispatchEvent('click');
  await tab.page.clock.resume();
  await tab.press('Decline');
  const { status, moves } = await ana.state(room, ({ offer }) => !offer);
  assert.deepEqual([status, moves], ['playing', [4]]);
});

test("one's own Take back is a request, and a no reads as one", async (scene) => {
  const tab = await scene.browser();
  const { room, ana, asAna } = await meetAna(scene, tab);
  await asAna('move', { cell: 4 });
  await tab.play('a1');
  await tab.hears('You played a1.');
  await asAna('takeback');
  await tab.sees('Ana asks to take a move back.');
  await tab.press('Take back');
  const { moves } = await ana.state(room, ({ offer }) => offer?.by === 'o');
  assert.deepEqual(moves, [4, 0]);
  await asAna('decline');
  await tab.sees('The offer was declined.');
});

test('a dialog follows the state, and leaving resigns only where it said so', async (scene) => {
  const proxy = await startProxy(scene.t, scene.server);
  const tab = await scene.browser();
  const { room, ana, asAna } = await meetAna({ ...scene, url: proxy.url }, tab);
  await tab.press('Resign');
  await asAna('resign');
  await tab.page.getByRole('dialog').waitFor({ state: 'detached' });
  await tab.press('Play again');
  await tab.press('Leave');
  await tab.control('Leave for good').waitFor();
  await asAna('rematch');
  await tab.control('Resign and leave').waitFor();
  await tab.sees(
    /Ana may claim the win once you have been away for 1 min\. The server keeps an empty room for \d/,
  );
  await tab.isAccessible();

  await asAna('resign');
  await tab.control('Leave for good').waitFor();
  await tab.answer('Cancel');
  await tab.press('Play again');
  await tab.sees('You have offered another game.');
  await tab.press('Leave');
  const caught = proxy.catch('leave', 'request');
  await tab.answer('Leave for good');
  const passage = await caught;
  await asAna('rematch');
  passage.release();
  await tab.sees('A game has begun, so leaving now would resign it.');
  assert.equal((await ana.state(room)).status, 'playing');
});
