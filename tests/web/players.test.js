// Players who are remembered, and what a server's host does to the page.

import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

import { WIDER_PHONE, useChromium } from './support/browser.js';
import { connectPlayer, scratchFolder, startServer } from './support/programs.js';
import { meetAna, takeSeat } from './support/scenes.js';

const test = useChromium();

const ANA = { name: 'Ana', key: 'a'.repeat(32) };

async function privateLink(tab, server) {
  await tab.open(`${server.url}/me`);
  await tab.page.getByText('Be this player on another device').click();
  return (
    server.url + (await tab.page.getByLabel('Your private link').inputValue()).replace(/^.*(?=\/me)/, '')
  );
}

test('rated games reach the history, the ratings and the leaders, and go on on another board', async (scene) => {
  const tab = await scene.browser(WIDER_PHONE);
  const { room, ana, asAna } = await meetAna({ ...scene, hello: ANA, name: '=Niño' }, tab, { rated: true });
  assert.equal(await tab.control('Take back').count(), 0);
  await asAna('move', { cell: 4 });
  await tab.play('a1');
  await tab.shows('a1, O, last move');
  await asAna('resign');
  await tab.sees('Your rating: 1662? (+162).');
  await tab.press('Another board');
  await tab.pick('Ultimate');
  await tab.answer('Play again');
  await tab.sees('You have offered another game: Ultimate · No clock.');
  await asAna('accept', { offer: (await ana.state(room, ({ offer }) => offer)).offer.number });
  await tab.play('e5');
  await tab.sees('0–1');
  await asAna('resign');
  await asAna('rematch', { rules: 'gomoku' });
  await tab.press('Accept');
  await tab.cell('o15').waitFor();

  await tab.press('gato: the lobby');
  await tab.press('History');
  await tab.sees('Ana resigned. You won.');
  await tab.isAccessible();
  const [download] = await Promise.all([tab.page.waitForEvent('download'), tab.press('Save as CSV')]);
  const csv = readFileSync(await download.path(), 'utf8');
  assert(csv.startsWith('\ufeff') && csv.includes('Niño') && csv.includes(room), csv);
  await tab.press('My player');
  await tab.sees('Won 2, tied 0, lost 0');
  await tab.isAccessible();
  await tab.press('Leaders');
  await tab.page.locator('.rooms li').first().getByText('1662?').waitFor();
  await tab.isAccessible();
  await tab.press('Ana');
  await tab.sees('1338?');
  await tab.page.getByRole('link', { name: /^Review.*Game 1$/ }).click();
  await tab.sees('This review is exact.');
});

test('a private link moves a player, who finds a slow game there; and the next person starts afresh', async ({
  t,
  server,
  browser,
}) => {
  const laptop = await (await browser()).open(server.url);
  await laptop.fill('Your name', 'Beto');
  const unfold = () => laptop.page.getByText('Marks and clock').click();
  const room = await laptop.start('Invite a friend', 'Get the link', unfold, 'Slow game');
  await laptop.sees('You may close this page.');
  const link = await privateLink(laptop, server);
  await laptop.press('gato: the lobby');
  await (await connectPlayer(t, server, ANA)).request('join', { room });

  const phone = await (await browser(WIDER_PHONE)).open(link);
  await phone.sees("Become this link's player?");
  assert.equal(phone.page.url(), `${server.url}/me`);
  await Promise.all([phone.page.waitForEvent('load'), phone.answer('Change player')]);
  await phone.sees('No rated games yet.');
  await phone.press('gato: the lobby');
  await phone.sees(/3 days left · Your turn/);
  assert(await phone.inView('.rooms button.primary'), 'a game that waits for a move needs no scrolling');
  await phone.page.getByRole('button', { name: /^Resume: Beto against Ana/ }).click();
  await phone.sees('You have 3 days for this move.');
  await phone.play('b2');
  await phone.shows('b2, X, last move');
  await laptop.page.getByRole('button', { name: /^Resume/ }).click();
  await laptop.shows('b2, X');
  await phone.press('Play here instead');
  await laptop.sees('Your seat has moved to another window or device.');

  await phone.press('gato: the lobby');
  await phone.press('Start as someone new');
  await phone.control('Go back to being Beto').waitFor();
  assert.equal(await phone.page.getByLabel('Your name').inputValue(), '');
  assert.equal(await phone.page.getByRole('button', { name: /^Resume/ }).count(), 0);
  await phone.press('Go back to being Beto');
  await phone.page.getByRole('button', { name: /^Resume/ }).waitFor();
  assert.equal(await privateLink(phone, server), link);
});

test('a player mutes another, and deletes themselves', async (scene) => {
  const tab = await scene.browser();
  const { room, ana, asAna } = await meetAna({ ...scene, hello: ANA }, tab);
  await asAna('chat', { text: 'boo' });
  await tab.page.getByText('Mute someone').click();
  await tab.page.getByRole('checkbox', { name: 'Ana' }).check();
  await tab.page.reload();
  await asAna('chat', { text: 'boo again' });
  await asAna('move', { cell: 4 });
  await tab.sees('Your turn');
  assert.equal(await tab.count('[role=log] p'), 0);

  const link = await privateLink(tab, scene.server);
  await tab.press('Delete me');
  await tab.answer('Delete me');
  await tab.sees('Your player has been deleted.');
  await tab.sees('Open rooms');
  assert.notEqual(await privateLink(tab, scene.server), link);
  const { players } = await ana.request('replay', { room, game: 1 });
  assert.notEqual(players.o.name, 'Beto');
});

test('a password is asked for once and travels in an invitation, and the host is heard and obeyed', async ({
  t,
  browser,
}) => {
  const [password, key, folder] = ['año & +1.', 'b'.repeat(32), scratchFolder(t)];
  writeFileSync(join(folder, 'word'), password);
  writeFileSync(join(folder, 'key'), key, { mode: 0o600 });
  const server = await startServer(t, {
    flags: ['--password-file', join(folder, 'word'), '--admin-key-file', join(folder, 'key')],
  });
  const tab = await (await browser()).open(server.url);
  await tab.fill('Password', 'wrong');
  await tab.press('Come in');
  await tab.sees('That is not the password.');
  await tab.isAccessible();
  await tab.fill('Password', password);
  await tab.press('Come in');
  await tab.fill('Your name', 'Beto');
  const room = await tab.start('Invite a friend', 'Get the link');
  const { pathname, hash } = new URL(await tab.page.getByLabel("The room's link").inputValue());
  const friend = await (await browser(WIDER_PHONE)).open(server.url + pathname + hash);
  await takeSeat(friend, 'The host');
  assert.equal(friend.page.url(), `${server.url}/r/${room}`);
  await tab.play('b2');
  assert.equal(await tab.count('.badge'), 0);

  const host = await connectPlayer(t, server, { name: 'Maestra', password });
  await host.request('admin', { key, action: 'announce', text: 'Five <b>minutes</b>' });
  await friend.sees('Five <b>minutes</b>');
  await friend.isAccessible();
  await friend.page.evaluate(() => window.scrollTo(0, document.body.scrollHeight));
  const [view, bar] = await Promise.all(
    ['.room', '.announcement'].map((it) => friend.page.locator(it).boundingBox()),
  );
  assert(view.y + view.height <= bar.y, 'the announcement hides the foot of the page');
  await host.request('watch', { room });
  const { people } = await host.request('admin', { key, action: 'who' });
  await host.request('admin', {
    key,
    action: 'ban',
    target: people.find(({ name }) => name === 'The host').id,
  });
  await friend.sees('The host has banned you from this server.');
  await friend.control('Try again').waitFor();
  await tab.sees('You won.');
  await host.request('chat', { room, text: 'Sorry.' });
  await tab.page.getByRole('log').getByRole('img', { name: 'The host' }).waitFor();

  const target = people.find(({ name }) => name === 'Beto').id;
  await host.request('admin', { key, action: 'rename', target, name: 'Pupil 7' });
  await tab.open(server.url);
  await tab.sees('The host has named you Pupil 7.');
  assert.equal(await tab.page.getByLabel('Your name').inputValue(), 'Pupil 7');

  const { player } = people.find(({ name }) => name === 'Beto');
  await host.request('admin', { key, action: 'rename', target: player, name: 'Pupil 8' });
  await tab.sees('The host has named you Pupil 8.');
  assert.equal(await tab.page.getByLabel('Your name').inputValue(), 'Pupil 8');
});

test(
  'Back returns to its row of a long list, and the private link is not under the opponents',
  { flags: ['--rate', '0'] },
  async ({ t, server, browser }) => {
    const tab = await browser(WIDER_PHONE);
    const key = (await privateLink(tab, server)).split('#key=')[1];
    const own = await connectPlayer(t, server, { name: 'Beto', key });
    for (let number = 1; number <= 55; number++) {
      const rival = await connectPlayer(t, server, {
        name: `Rival ${number}`,
        key: randomBytes(16).toString('hex'),
      });
      const { room } = await own.request('create', { rated: true });
      await rival.request('join', { room });
      await own.request('move', { room, cell: 4 });
      await rival.request('move', { room, cell: 0 });
      for (const player of [rival, own]) await player.request('leave', { room });
    }
    const oldest = 'a[aria-label^="Review: Rival 1 "]';
    await tab.press('History');
    await tab.press('Show more');
    await tab.page.locator(oldest).click();
    await tab.sees('This review is exact.');
    await tab.page.goBack();
    await tab.page.locator(`${oldest}:focus`).waitFor();
    assert(await tab.inView(oldest));

    await tab.press('Leaders');
    await tab.press('Show more');
    await tab.page.locator('.rank').getByText('56').waitFor();
    await tab.sees('A rating with a ? rests on few games, and comes after the others.');
    await tab.press('My player');
    await tab.sees('Opponents');
    assert.deepEqual(await tab.page.locator('h2').allTextContents(), ['Ratings', 'This player', 'Opponents']);
  },
);

test('the private link and an invitation show a QR code when asked, and no address has the key', async ({
  server,
  browser,
}) => {
  const tab = await browser(WIDER_PHONE);
  const requests = [];
  tab.page.on('request', (request) => requests.push(request));
  const picture = tab.page.getByRole('img', { name: 'The link as a QR code' });
  const showsCodeOf = async (label) => {
    assert.equal(await picture.count(), 0);
    await tab.press('QR code');
    await picture.evaluate((image) => image.decode());
    const asked = requests.findLast((request) => request.url() === `${server.url}/qr`);
    assert.equal(asked.headers()['gato-link'], await tab.page.getByLabel(label).inputValue());
    await tab.isAccessible();
  };
  const key = (await privateLink(tab, server)).split('#key=')[1];
  await showsCodeOf('Your private link');
  assert(![tab.page, ...requests].some((it) => it.url().includes(key)));
  await tab.press('QR code');
  await picture.waitFor({ state: 'hidden' });
  await tab.press('gato: the lobby');
  await tab.start('Invite a friend', 'Get the link');
  await showsCodeOf("The room's link");
});

test('the computer has its whole name on one line, and its badge among the games of a closed room', async ({
  t,
  server,
  browser,
}) => {
  const ana = await connectPlayer(t, server, ANA);
  const { room, token } = await ana.request('create', { computer: 'random' });
  await ana.request('move', { room, cell: 4 });
  const tab = await (
    await browser({ ...WIDER_PHONE, locale: 'es-MX' })
  ).open(`${server.url}/r/${room}#token=${token}`);
  await tab.page.locator('.seat.o .badge').waitFor();
  const isOneWholeLine = (name) => name.scrollWidth <= name.clientWidth && name.clientHeight < 24;
  assert(await tab.page.locator('.seat.o strong').evaluate(isOneWholeLine));
  await tab.page.setViewportSize({ width: 1024, height: 768 });
  assert(await tab.page.locator('.seat.o strong').evaluate(isOneWholeLine));
  await ana.request('join', { room, token });
  await ana.request('leave', { room });
  await tab.page.reload();
  await tab.page.locator('.past-games .badge').waitFor();
});
