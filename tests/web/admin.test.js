// The host's page, on a bad day.

import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

import { WIDER_PHONE, useChromium } from './support/browser.js';
import { connectPlayer, scratchFolder, startServer } from './support/programs.js';
import { startProxy } from './support/proxy.js';
import { takeSeat } from './support/scenes.js';

const test = useChromium();

const KEY = 'c0ffee'.repeat(6);
const RUDE = '<img src=x> caca';
const ODD_NAMES = [
  RUDE,
  'Ana',
  'Ana',
  '\u0410na',
  'The host',
  'Computer',
  '=1+1',
  'W'.repeat(24),
  'Íñigo',
  'مريم',
];

async function hostedServer(t, password) {
  const folder = scratchFolder(t);
  const flags = Object.entries({ 'admin-key': KEY, password }).flatMap(([name, secret]) => {
    if (!secret) return [];
    writeFileSync(join(folder, name), secret, { mode: 0o600 });
    return [`--${name}-file`, join(folder, name)];
  });
  return startServer(t, { flags });
}

const pupilKey = (number) => String(number + 1).padStart(32, '0');

/** Bare clients, of whom the first `playing` sit in pairs. */
async function gatherClass(t, server, size, playing = 0) {
  const pupils = [];
  for (let number = 0; number < size; number++) {
    const hello = { name: ODD_NAMES[number] ?? `Pupil ${number}`, key: pupilKey(number) };
    const pupil = await connectPlayer(t, server, hello);
    pupil.player = (await pupil.request('hello')).player;
    if (number < playing && number % 2)
      pupil.room = (await pupil.request('join', { room: pupils.at(-1).room })).room;
    else if (number < playing) pupil.room = (await pupil.request('create')).room;
    pupils.push(pupil);
  }
  return pupils;
}

const row = (tab, text) => tab.page.getByRole('listitem').filter({ hasText: text });
const manage = (tab, text) => row(tab, text).getByRole('button').click();
const storage = (tab) => tab.page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));

test('a teacher with a phone finds, silences, renames, kicks, bans and forgives', async ({ t, browser }) => {
  const server = await hostedServer(t);
  const [rude, ana, otherAna] = await gatherClass(t, server, 30, 4);
  await connectPlayer(t, server, { name: RUDE, key: pupilKey(0) });
  const tab = await (await browser(WIDER_PHONE)).open(`${server.url}/admin#key=${KEY}`);
  await tab.sees('31 people are online.');
  assert.equal(tab.page.url(), `${server.url}/admin`);
  assert.deepEqual(
    [await row(tab, RUDE).count(), await tab.count('li img'), await tab.count('li .badge')],
    [1, 0, 1],
  );
  await tab.isAccessible();
  await tab.page.getByRole('searchbox').fill(' INIGO');
  await tab.sees('Found: 1.');
  await tab.page.getByRole('searchbox').fill(rude.room.toLowerCase());
  await tab.sees('Found: 2.');

  await manage(tab, RUDE);
  await tab.isAccessible();
  await tab.answer('Turn chat off');
  await row(tab, RUDE).getByText('Chat off').waitFor();
  await assert.rejects(rude.request('chat', { room: rude.room, text: 'boo' }), /muted/);
  await manage(tab, RUDE);
  await tab.answer('Turn chat on');
  await tab.sees('can chat again.');
  await rude.request('chat', { room: rude.room, text: 'sorry' });
  await manage(tab, RUDE);
  await tab.answer('Rename');
  await tab.fill('New name', 'x'.repeat(25));
  await tab.answer('Rename');
  await tab.sees('A name has 1 to 24 characters');
  await tab.fill('New name', ' Beto\t');
  await tab.answer('Rename');
  await ana.state(ana.room, ({ players }) => players.x.name === 'Beto');

  await tab.page.reload();
  await tab.sees('Found: 2.');
  await manage(tab, 'Beto');
  await tab.answer('Ban');
  await tab.answer('Ban');
  await tab.sees('30 people are online.');
  await assert.rejects(connectPlayer(t, server, { key: pupilKey(0) }), /banned/);
  await tab.page.getByRole('searchbox').fill('ana');
  await manage(tab, `#${otherAna.player.slice(0, 4)}`);
  await tab.answer('Kick');
  await tab.answer('Kick');
  await tab.sees('29 people are online.');
  assert.equal((await ana.request('replay', { room: otherAna.room, game: 1 })).result.winner, 'o');
  await ana.request('ping');

  await tab.pick('Bans');
  await manage(tab, 'Beto');
  await tab.answer('Lift the ban');
  await tab.sees('Nobody is banned.');
  await connectPlayer(t, server, { key: pupilKey(0) });
});

test('rooms are paged and closed, the absent are reached, and every game is exported', async ({
  t,
  browser,
}) => {
  const server = await hostedServer(t);
  const [rude, ana] = await gatherClass(t, server, 2);
  const { room } = await rude.request('create', { private: true });
  rude.hangUp();
  for (let number = 0; number < 55; number++) {
    const pair = await connectPlayer(t, server, { name: '=Niño' });
    await pair.play([0, 3, 1, 4, 2]);
  }
  const tab = await (await browser()).open(`${server.url}/admin#key=${KEY}`);
  await tab.sees('57 people are online.');
  await tab.pick('Rooms');
  await tab.sees('56 rooms are open.');
  assert.equal(await tab.count('.lists li'), 50);
  await tab.press('Show more');
  await manage(tab, room);
  await tab.answer(`Manage ${RUDE} #${rude.player.slice(0, 4)}`);
  await tab.answer('Rename');
  await tab.fill('New name', 'Beto');
  await tab.answer('Rename');
  await row(tab, room).getByText('Beto').waitFor();
  await manage(tab, room);
  await tab.answer('Close the room');
  await tab.answer('Close the room');
  await tab.sees('55 rooms are open.');
  await assert.rejects(ana.request('watch', { room }), /no_such_room/);

  await tab.fill("A player's page", `${server.url}/p/${rude.player}`);
  await tab.press('Find');
  await tab.answer('Ban');
  await tab.answer('Ban');
  await tab.sees('You banned Beto.');

  const [download] = await Promise.all([
    tab.page.waitForEvent('download'),
    tab.press('Save all games as CSV'),
  ]);
  const csv = readFileSync(await download.path(), 'utf8');
  assert(csv.startsWith('\ufeff'));
  assert.equal(csv.trimEnd().split('\n').length, 1 + 55);
  assert.equal(csv.match(/'=Niño/g).length, 55);
});

test('people are found behind the empty pages of a dozen other servers', async ({ t, browser }) => {
  const server = await hostedServer(t);
  await gatherClass(t, server, 2);
  const tab = await browser();
  await tab.page.routeWebSocket(/\/ws$/, (page) => {
    const real = page.connectToServer();
    page.onMessage((text) => {
      const { after = '0', ...request } = JSON.parse(text);
      if (request.action === 'who' && Number(after) < 12)
        page.send(JSON.stringify({ type: 'admin', id: request.id, next: String(Number(after) + 1) }));
      else real.send(JSON.stringify(request));
    });
  });
  await tab.open(`${server.url}/admin#key=${KEY}`);
  await tab.sees('3 people are online.');
});

test('the key opens a locked server and gives the badge, until the host signs out', async ({
  t,
  browser,
}) => {
  const server = await hostedServer(t, 'word');
  const tab = await (await browser({ ...WIDER_PHONE, locale: 'es-MX' })).open(`${server.url}/admin`);
  for (const wrong of ['nope', 'ñ'.repeat(5000)]) {
    await tab.fill('Clave o enlace de administración', wrong);
    await tab.press('Entrar');
    await tab.page.getByRole('alert').getByText('clave').waitFor();
  }
  await tab.isAccessible();
  await tab.fill('Clave o enlace de administración', ` ${server.url}/admin#key=${KEY}. `);
  await tab.press('Entrar');
  await tab.sees('Hay 1 persona en línea.');
  await tab.open(`${server.url}/admin#key=wrong`);
  await tab.page.locator('#toast').getByText('clave').waitFor();

  const ana = await connectPlayer(t, server, { name: 'Ana', password: 'word' });
  const { room } = await ana.request('create');
  const game = await tab.newTab(`${server.url}/r/${room}`);
  await game.fill('Tu nombre', 'Maestra');
  await game.press('Jugar');
  assert.equal((await ana.state(room, ({ players }) => players.o)).players.o.host, true);
  await game.control('Administración').waitFor();

  await tab.press('Cerrar sesión');
  await tab.answer('Cerrar sesión');
  await tab.control('Entrar').waitFor();
  await game.page.getByLabel('Contraseña').waitFor();
  assert(!(await storage(tab)).includes(KEY));
});

test('an address is banned only after a warning, and the host stays in to lift that', async ({
  t,
  browser,
}) => {
  const server = await hostedServer(t);
  await gatherClass(t, server, 2);
  await connectPlayer(t, server, { name: 'Keyless' });
  const tab = await (await browser()).open(`${server.url}/admin#key=${KEY}`);
  await manage(tab, 'Keyless');
  await tab.sees('They have no key to ban');
  assert.equal(await tab.page.getByRole('dialog').getByRole('button', { name: /^Ban/ }).count(), 0);
  await tab.page.getByText('Their whole network').click();
  await tab.answer('Ban the address 127.0.0.1');
  await tab.sees('3 people are there now');
  await tab.answer('Ban everyone there');
  await tab.sees('1 person is online.');
  await assert.rejects(connectPlayer(t, server, {}), /banned/);

  await tab.page.reload();
  await tab.pick('Bans');
  await manage(tab, 'Everyone at 127.0.0.1');
  await tab.answer('Lift the ban');
  await tab.sees('Nobody is banned.');

  await tab.press('gato: the lobby');
  await tab.control("The host's page").waitFor();
  await tab.press('My player');
  await tab.press('Start as someone new');
  await tab.control("The host's page").waitFor({ state: 'detached' });
  await tab.open(`${server.url}/admin`);
  await tab.control('Sign in').waitFor();
});

test('a double tap acts once, and a lost link loses no words', { restarts: true }, async ({ t, browser }) => {
  const server = await hostedServer(t);
  const proxy = await startProxy(t, server);
  const sent = (action) => proxy.requests.filter((request) => request.action === action).length;
  const [ana] = await gatherClass(t, server, 1, 1);
  const pupil = await (await browser()).open(`${server.url}/r/${ana.room}`);
  await takeSeat(pupil, 'Beto');
  await connectPlayer(t, server, { name: 'Keyless' });
  const tab = await (await browser({ ...WIDER_PHONE, settles: true })).open(`${proxy.url}/admin#key=${KEY}`);
  await tab.fill('Tell everyone', 'Five <b>minutes</b>');
  await tab.control('Announce').dblclick();
  await pupil.sees('Five <b>minutes</b>');
  await manage(tab, 'Beto');
  await tab.control('Kick').dblclick();
  await tab.settled();
  await tab.sees('They can come back.');
  assert.deepEqual([sent('announce'), sent('kick')], [1, 0]);
  await tab.answer('Cancel');

  await tab.fill('Tell everyone', 'Time is up');
  await server.kill();
  proxy.cutAll();
  await tab.sees('Reconnecting...');
  await tab.press('Announce');
  await tab.sees('That has to wait until the connection is back.');
  await manage(tab, 'Keyless');
  await server.start();
  // That guest's number may now be anyone's.
  await tab.page.getByRole('dialog').waitFor({ state: 'detached' });
  await tab.sees('2 people are online.');
  await tab.press('Announce');
  await pupil.sees('Time is up');
});

test("the right key gets in once the address's tries are back, and a stale one is dropped", async ({
  t,
  browser,
}) => {
  const server = await hostedServer(t);
  const tab = await (await browser()).open(`${server.url}/admin`);
  await tab.page.evaluate(() => {
    const player = JSON.parse(localStorage['gato.1.player']);
    localStorage['gato.1.player'] = JSON.stringify({ ...player, adminKey: 'last-year' });
  });
  await tab.page.reload();
  await tab.sees("That is not this server's admin key.");
  assert(!(await storage(tab)).includes('last-year'));

  await tab.fill('Admin key or link', KEY);
  const [pupil] = await gatherClass(t, server, 1);
  const guess = () => pupil.request('admin', { key: 'no', action: 'who' }).catch(({ message }) => message);
  const answers = await Promise.all(Array.from({ length: 12 }, guess));
  assert.match(answers.join(), /too_many_guesses/);
  await tab.press('Sign in');
  await tab.sees('2 people are online.');
});
