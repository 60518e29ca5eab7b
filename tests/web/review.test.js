// Learning from a finished game, and the wall.

import assert from 'node:assert/strict';
import { join } from 'node:path';

import { PHONE, useChromium } from './support/browser.js';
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
  await tab.sees('Against best play, the game was already lost.');

  const file = join(scratchFolder(t), 'game.txt');
  const [download] = await Promise.all([tab.page.waitForEvent('download'), tab.press('Save the record')]);
  assert.equal(download.suggestedFilename(), `gato-${room}-1.txt`);
  await download.saveAs(file);
  const terminal = startTerminal(t, server, 'replay', file);
  terminal.process.stdin.end('\n'.repeat(FORKED.length));
  await terminal.expect(/Move 4 turned a draw into a loss/);

  await tab.press('Next turning point');
  await tab.press('Retry move 4 against the computer');
  assert.notEqual(await tab.room(), room);
  await tab.shows('c3, X');
  await tab.play('b1');
  await tab.hears('Computer played b3.');

  await tab.open(`${server.url}/r/${room}/2`);
  await tab.sees('That game is not finished, or is no longer kept.');
});

test('an estimate says so, with progress and a graph', async ({ t, server, browser }) => {
  const ana = await connectPlayer(t, server, { name: 'Ana' });
  // X has four in a row, plays elsewhere, and loses.
  const room = await ana.play([112, 0, 113, 1, 114, 2, 115, 3, 224, 4], { rules: 'gomoku' });
  const tab = await browser({ colorScheme: 'dark' });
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
  deliver();
  await tab.sees('This review is an estimate');
  await tab.sees(/Move \d seems to have turned/);
  const graph = tab.page.getByRole('img', { name: 'Winning chances, estimated' });
  await graph.click({ position: { x: (await graph.boundingBox()).width - 2, y: 20 } });
  await tab.sees('Estimated chances: Ana 0%, Beto 100%.');
  await tab.isAccessible();
});

test(
  'the wall follows many games within the rate limit, and through a restart',
  { restarts: true },
  async ({ t, server, browser }) => {
    const ana = await connectPlayer(t, server, { name: 'Ana' });
    const tab = await browser({ viewport: { width: 1920, height: 1080 } });
    const refusals = [];
    tab.page.on('websocket', (socket) =>
      socket.on(
        'framereceived',
        ({ payload }) => JSON.parse(payload).type === 'error' && refusals.push(payload),
      ),
    );
    await tab.open(`${server.url}/wall`);
    await tab.sees('No games are on.');
    const [first, second] = [await ana.play([0, 3, 1, 4]), await ana.play([], { rules: 'ultimate' })];
    await ana.play([], { private: true });
    await tab.sees('2 games');
    await ana.request('move', { room: first, cell: 2 });
    await tab.sees('Ana won in 5 turns.');
    await tab.isAccessible();
    await ana.request('leave', { room: second });
    await tab.sees('1 game');

    await server.kill();
    await server.start();
    const beto = await connectPlayer(t, server, { name: 'Beto' });
    for (let game = 0; game < 70; game++) await beto.play([4]);
    await tab.sees('60 games · More are on than fit');
    const bottom = await tab.page.locator('.tiles').evaluate((tiles) => tiles.getBoundingClientRect().bottom);
    assert(bottom <= 1080, `the tiles end at ${bottom} px`);
    assert.deepEqual(refusals, []);

    await tab.press('gato: the lobby');
    await tab.press('More rooms');
    await tab.page.locator('.rooms li').nth(70).waitFor();
  },
);
