// Learning from a finished game.

import assert from 'node:assert/strict';
import { join } from 'node:path';

import { PHONE, WIDER_PHONE, useChromium } from './support/browser.js';
import { connectPlayer, scratchFolder, startTerminal } from './support/programs.js';

const test = useChromium();

/** O answers opposite corners with a third, and X forks. */
const FORKED = [0, 4, 8, 2, 6, 3, 7];

test('a review outlives its room, explains the slip, and lets it be tried again', async ({
  t,
  server,
  browser,
}) => {
  const ana = await connectPlayer(t, server, { name: 'Ana' });
  const room = await ana.play(FORKED);
  await ana.request('leave', { room });
  await server.kill();
  await server.start();

  const tab = await (await browser(PHONE)).open(`${server.url}/r/${room}/1`);
  await tab.sees('Move 4 turned a draw into a loss: it allowed a fork. Any edge would have held.');
  await tab.sees('1 move changed the outcome. This review is exact.');
  assert.deepEqual(
    [await tab.count('.marks .mark'), await tab.count('.star'), await tab.count('.graph')],
    [4, 4, 0],
  );
  await tab.isAccessible();
  await tab.page.keyboard.press('End');
  await tab.sees('Move 7: Ana, b3');
  assert.equal(await tab.count('.strike'), 1);
  await tab.press('One move back');
  await tab.sees('At move 6 the game was lost already.');

  const file = join(scratchFolder(t), 'game.txt');
  const [download] = await Promise.all([tab.page.waitForEvent('download'), tab.press('Save the game')]);
  assert.equal(download.suggestedFilename(), `gato-${room}-1.txt`);
  await download.saveAs(file);
  const terminal = startTerminal(t, server, 'replay', file);
  terminal.process.stdin.end('\n'.repeat(FORKED.length));
  await terminal.expect(/Move 4 turned a draw into a loss/);

  await tab.press('Next turning point');
  await tab.press('Retry move 4 as O, against the computer');
  assert.notEqual(await tab.room(), room);
  await tab.shows('c3, X');
  await tab.play('b1');
  await tab.hears('Computer played b3.');
  await tab.press('Resign');
  await tab.answer('Resign');
  await tab.press('Review');
  await tab.sees('No move changed the outcome.');
  await tab.press('One move back');
  await tab.sees('Move 4: Guest, b1');
  assert.equal(await tab.page.getByText("That is your opponent's side.").isVisible(), false);
  await tab.press('One move back');
  await tab.sees('Neither player chose it');
  await tab.sees("That is your opponent's side.");
  assert.equal(await tab.page.locator('.verdict h2').textContent(), 'Move 3: c3');

  await tab.open(`${server.url}/r/${room}/2`);
  await tab.sees('That game is not finished, or is no longer kept.');
});

test('an estimate says so, with progress and a graph', async ({ t, server, browser }) => {
  const ana = await connectPlayer(t, server, { name: 'Ana' });
  // X has four in a row, plays elsewhere, and loses.
  const room = await ana.play([112, 0, 113, 1, 114, 2, 115, 3, 224, 4], { rules: 'gomoku' });
  const tab = await browser({ ...WIDER_PHONE, colorScheme: 'dark' });
  let deliver;
  const held = new Promise((resolve) => (deliver = resolve));
  await tab.page.routeWebSocket(/\/ws$/, (page) => {
    page.connectToServer().onMessage(async (text) => {
      if (JSON.parse(text).type === 'review') await held;
      page.send(text);
    });
  });
  await tab.open(`${server.url}/r/${room}/1`);
  await tab.page.locator('progress[value][max]').waitFor();
  assert(await tab.inView('progress'));
  deliver();
  await tab.sees('the review is an estimate');
  await tab.sees(/Move \d probably turned/);
  const graph = tab.page.getByRole('img', { name: 'Winning chances, estimated' });
  await graph.click({ position: { x: (await graph.boundingBox()).width - 2, y: 20 } });
  await tab.sees('Estimated chances: Ana 0%, Beto 100%.');
  assert((await tab.inView('.sheet')) && (await tab.inView('.graph')));
  const heightOf = async (selector) => (await tab.page.locator(selector).boundingBox()).y;
  assert((await heightOf('.graph [aria-label=X]')) < (await heightOf('.graph [aria-label=O]')));
  assert.match(
    await tab.page.locator('.plot polyline').getAttribute('points'),
    / 300,48$/,
    'it ends beside O',
  );
  await tab.isAccessible();
});

test("a closed room's link leads to its games, and each game to the next", async ({ t, server, browser }) => {
  const ana = await connectPlayer(t, server, { name: 'Ana' });
  const room = await ana.play(FORKED);
  await ana.request('rematch', { room });
  await ana.request('leave', { room });
  const tab = await (await browser(PHONE)).open(`${server.url}/r/${room}`);
  await tab.sees('Beto resigned. Ana won.');
  await tab.isAccessible();
  await tab.press('Review: Game 1 · Ana against Beto');
  await tab.sees('Move 4 turned');
  await tab.press('To the end');
  await tab.press('Next turning point');
  assert.equal(await tab.page.evaluate(() => document.activeElement.textContent), 'Next turning point');
  await tab.press('The next game');
  await tab.control('The game before').waitFor();
  assert.equal(await tab.control('The next game').count(), 0);
});

test('a lost game opens at the move that decided it, in its own terms, and plays out why', async ({
  t,
  server,
  browser,
}) => {
  const ana = await connectPlayer(t, server, { name: 'Ana' });
  // O answers an open three on row 8 with one of its own.
  const room = await ana.play([112, 127, 113, 128, 114, 129, 115, 116, 111], { rules: 'gomoku' });
  const tab = await (
    await browser({ ...PHONE, clock: true, reducedMotion: 'no-preference' })
  ).open(`${server.url}/r/${room}/1`);
  await tab.sees('The game was decided at move 6.');
  await tab.sees('it left an open three unanswered');
  await tab.sees('which cannot be blocked at both ends');
  await tab.press('Show why');
  await tab.sees(/X wins by force: \w8 \w+ \w8\./);
  await tab.sees('+3 / 3');
  assert.deepEqual(
    [await tab.count('.marks .mark'), await tab.count('.order text'), await tab.count('.strike')],
    [9, 3, 1],
  );
  assert(await tab.inView('.sheet'));
  await tab.isAccessible();
  await tab.press('One move back');
  await tab.sees('+2 / 3');
  await tab.press('Back to the game');
  await tab.sees('This decided the game.');
  assert.deepEqual([await tab.count('.marks .mark'), await tab.count('.order text')], [6, 0]);
});

test('a big board has ten strengths, and a loss offers the one below', async ({ server, browser }) => {
  const tab = await browser(PHONE);
  await tab.page.addInitScript(() => delete AbortSignal.timeout); // as in Safari 15
  await tab.open(server.url);
  await tab.page.getByRole('button', { name: 'Play the computer' }).click();
  await tab.pick('Ultimate');
  await tab.pick('Strength 7');
  await tab.sees('Strength 7 of 10.');
  await tab.isAccessible();
  await tab.pick('Classic');
  await tab.page.getByRole('radio', { name: 'Strength 7' }).waitFor({ state: 'detached' });
  await tab.pick('Ultimate');
  await tab.sees('Strength 7 of 10.');
  await tab.answer('Play');
  await tab.room();
  await tab.sees('Strength 7');
  await tab.press('Resign');
  await tab.answer('Resign');
  await tab.press('Easier: Strength 6');
  await tab.page.locator('.outcome').waitFor({ state: 'detached' });
  await tab.sees('Strength 6');
});
