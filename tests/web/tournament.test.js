// Tournaments: the organiser's form and desk, the projector, and a player's phone.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';

import { WIDER_PHONE, useChromium } from './support/browser.js';
import { enter, enterAs, organise, resignAlways, whatSticksOut } from './support/tournaments.js';

const test = useChromium();

const PROJECTOR = { viewport: { width: 1024, height: 768 } };

async function resign(tab) {
  await tab.press('Resign');
  await tab.answer('Resign');
}

async function download(tab, label) {
  const [file] = await Promise.all([tab.page.waitForEvent('download'), tab.press(label)]);
  return readFileSync(await file.path(), 'utf8');
}

test('a teacher takes a class of 30 from the form to the podium', async ({ t, server, browser }) => {
  const teacher = await (await browser(PROJECTOR)).open(server.url);
  await teacher.press('Run a tournament');
  await teacher.fill('Name', '<b>5B</b>');
  await teacher.pick('Swiss');
  await teacher.sees('It takes about');
  await teacher.page.getByText('Clock, opening').click();
  await teacher.pick('No clock');
  await teacher.fill('Rounds', '1');
  await teacher.fill('Games a match', '1');
  await teacher.fill('First moves of every game, such as a1 b2', 'B2 d4');
  await teacher.press('Get the code');
  await teacher.sees('Name cells of this board');
  await teacher.isAccessible();
  await teacher.fill('First moves of every game, such as a1 b2', 'B2, a1');
  await teacher.press('Get the code');

  const code = await teacher.page.locator('.poster .code').textContent();
  await teacher.page.getByAltText('The link as a QR code').waitFor();
  const pupils = [];
  for (let n = 1; n <= 30; n++) pupils.push(await enter(t, server, code, `Maximiliano Hernández ${n}`));
  await teacher.sees('30 players');
  await teacher.sees('<b>5B</b>');
  assert.deepEqual(await whatSticksOut(teacher), []);
  await teacher.isAccessible();

  await teacher.press('Start the tournament');
  await teacher.page.locator('.tiles a').nth(14).waitFor();
  assert.deepEqual(await whatSticksOut(teacher), []);
  await teacher.isAccessible();
  const { token } = await teacher.page.evaluate(
    () => Object.values(JSON.parse(localStorage.getItem('gato.1.organised')))[0],
  );
  assert(token && !(teacher.page.url() + (await teacher.page.content())).includes(token));
  for (const pupil of pupils) {
    const { room, seat } = await pupil.seated;
    if (seat !== 'o') continue;
    assert.deepEqual((await pupil.state(room, ({ status }) => status === 'playing')).moves, [4, 0]);
    await pupil.request('resign', { room });
  }
  await teacher.page.getByRole('list', { name: 'The podium' }).getByText('and 12 more').waitFor();
  assert.deepEqual(await whatSticksOut(teacher), []);

  await teacher.press('Results');
  const standings = await download(teacher, 'Standings as CSV');
  assert.match(standings, /^\ufeffrank,/);
  assert.equal(standings.match(/Maximiliano Hernández/g).length, 30);
  assert.equal((await download(teacher, 'Games as CSV')).trim().split('\n').length, 1 + 15);
  await teacher.press('Crosstable');
  assert(await teacher.inView('#crosstable summary'));
  await teacher.page.locator('.result.won').first().click();
  await teacher.pick('Half each');
  await teacher.answer('Correct the result');
  await teacher.page.locator('.result.tied').first().click();
  await teacher.sees('The organiser decided the result.');
  await teacher.press('Review game 1');
  await teacher.sees('Game review');
});

test('each next game opens by itself, wherever the pupil is', async ({ t, server, browser }) => {
  const cup = await organise(t, server, { games: 2 });
  const phone = await (await browser(WIDER_PHONE)).open(server.url);
  await phone.sees('Class cup');
  await phone.fill('Have a code or a link?', cup.code.toLowerCase());
  await phone.press('Join');
  await phone.press('Enter the tournament');
  await phone.sees('Type your name first.');
  await phone.isAccessible();
  await phone.fill('Your name', 'Lupe');
  await phone.page.keyboard.press('Enter');
  await phone.sees('You are in, Lupe!');
  const rivals = [];
  for (const name of ['Ana', 'Beto', 'Carla']) {
    const rival = await enter(t, server, cup.code, name);
    rivals.push(rival);
    rival.on('state', ({ room, players, game, status, tournament, offer }) => {
      const meetsLupe = [players.x?.name, players.o?.name].includes('Lupe');
      const ask = (type, fields) => rival.request(type, { room, ...fields }).catch(() => undefined);
      if (status === 'playing' && !meetsLupe) ask('resign', { game });
      if (status === 'over' && !tournament.result && !offer) ask('rematch');
    });
  }

  await phone.page.reload();
  await phone.press('gato: the lobby');
  await phone.sees('Your first game opens by itself.');
  await cup.direct('start');
  const first = await phone.room();
  await phone.sees('Round 1 of 3 · Game 1 of 2');
  assert.equal((await phone.count('.chat:visible')) + (await phone.control('Take back').count()), 0);
  await phone.isAccessible();
  await phone.page.goBack();
  await phone.control('Back to the room').waitFor();
  for (const rival of rivals)
    if ((await rival.seated).room === first) await rival.request('resign', { room: first });
  await phone.sees('Game 2 of 2');
  await phone.page.reload();
  await resign(phone);
  await phone.sees('The match is tied: half a point each.');
  await phone.sees('The organiser starts the next round.');
  await phone.sees(/Place \d of 4, with ½ point\./);

  await phone.press('See the standings');
  await phone.sees('How equal points are ordered');
  await phone.isAccessible();
  await phone.press('Review game 2');
  await phone.sees('Your next game opens by itself.');
  await cup.direct('next');
  await phone.sees('Round 2 of 3 · Game 1 of 2');
  assert.notEqual(await phone.room(), first);

  await phone.press('Standings');
  await phone.sees('Your game is on.');
  await phone.press('Leave the tournament');
  await phone.answer('Leave the tournament');
  await phone.sees('You have left the tournament.');
  await phone.page.reload();
  await phone.press('Put me back in');
  await phone.sees('Your next game opens by itself.');
});

test('a password, a taken name, a lost key and a second device', async ({ t, server, browser }) => {
  const cup = await organise(t, server, { format: 'knockout', password: 'gatito' });
  const desk = await (await browser(WIDER_PHONE)).open(`${cup.url}#token=${'0'.repeat(32)}`);
  await desk.sees("That is not the organiser's link");
  await desk.open(`${cup.url}#token=${cup.token}`);
  await desk.sees('You run this tournament');
  assert.equal(desk.page.url(), cup.url);
  await desk.press('Use another device');
  assert.equal(await desk.count('dialog input, dialog img'), 0);
  await desk.answer('Nobody else can see this screen');
  assert.equal(await desk.page.locator('dialog input').inputValue(), `${cup.url}#token=${cup.token}`);
  await desk.answer('Close');

  (await enter(t, server, cup.code, 'Ana', 'gatito')).hangUp();
  for (const name of ['Beto', 'Rude', 'Nobody'])
    resignAlways(await enter(t, server, cup.code, name, 'gatito'));
  await desk.press('Rename or remove Rude');
  await desk.fill('Name', 'beto');
  await desk.answer('Rename');
  await desk.sees('has that name already');
  await desk.fill('Name', 'Carla');
  await desk.answer('Rename');
  await desk.press('Rename or remove Nobody');
  await desk.answer('Remove');
  await desk.answer('Remove');
  await desk.sees('3 players');

  const phone = await (await browser({ ...WIDER_PHONE, locale: 'es-MX' })).open(cup.url);
  await phone.fill('Tu nombre', ' ana ');
  await phone.fill('La contraseña del torneo', 'perrito');
  await phone.press('Inscribirme');
  await phone.sees('Esa no es la contraseña del torneo.');
  await phone.fill('La contraseña del torneo', 'gatito');
  await phone.press('Inscribirme');
  await phone.press('Soy yo: perdí mi lugar');
  await phone.sees('Enséñale esto:');
  await phone.page.reload();
  const id = (await phone.page.getByText('Enséñale esto:').first().textContent()).slice(-4);
  await desk.sees(`Their screen shows ${id}.`);
  await desk.isAccessible();
  await desk.press('Put Ana back');
  await phone.sees('¡Ya estás dentro, Ana!');

  await desk.press('Start the tournament');
  await desk.sees('Bracket');
  await desk.isAccessible();
  await desk.press('Finish');
  await desk.answer('Finish');
  await phone.sees('El torneo ya terminó.');
});

test('a bye and a forfeit are told plainly', { flags: ['--grace', '4'] }, async ({ t, server, browser }) => {
  const cup = await organise(t, server, { format: 'swiss', rounds: 3 });
  const phone = await browser(WIDER_PHONE);
  await enterAs(phone, cup.url, 'Lupe');
  await phone.sees('You are in, Lupe!');
  await phone.open('about:blank');
  const ana = await enter(t, server, cup.code, 'Ana');
  const forfeited = new Promise((resolve) => ana.on('place', ({ pairing }) => pairing?.result && resolve()));
  await cup.direct('start');
  await forfeited;
  await phone.open(cup.url);
  await phone.sees('You were not there when the match began. Ana won the match.');
  await phone.sees('You are sitting out');
  await phone.press('Put me back in');
  await phone.sees('Your next game opens by itself.');

  // Ana has a point and Beto is new, so the bye goes to one of the two who have none.
  const late = await browser(WIDER_PHONE);
  await enterAs(late, cup.url, 'Beto');
  await late.sees('Your next game opens by itself.');
  await cup.direct('next');
  await Promise.any([phone, late].map((tab) => tab.sees('You have a bye')));
});

test('an arena opens the next game, and a finish calls it off in the right words', async ({
  t,
  server,
  browser,
}) => {
  const cup = await organise(t, server, { format: 'arena', auto: undefined });
  const phone = await browser(WIDER_PHONE);
  await enterAs(phone, cup.url, 'Lupe');
  await phone.sees('You are in, Lupe!');
  await enter(t, server, cup.code, 'Ana');
  await cup.direct('start');
  const first = await phone.room();
  await resign(phone);
  await phone.page.waitForURL((url) => !url.pathname.endsWith(first));
  await phone.control('Resign').waitFor();
  await cup.direct('finish');
  await phone.sees('The match was called off, and does not count.');
  assert.equal(await phone.page.locator('.match h2').textContent(), 'Called off.');
  await phone.press('See the podium');
  await phone.page.getByRole('list', { name: 'The podium' }).getByText('Ana').waitFor();
});

test('the server draws a QR code only of a link that fits one', async ({ server }) => {
  const ask = (link) => fetch(`${server.url}/qr`, { headers: link ? { 'Gato-Link': link } : {} });
  const picture = await (await ask('http://teacher.example/t/abcdefghijkl')).text();
  // 37 bytes take version 3, of 29 modules, and each corner's square starts with a row of seven.
  assert.match(picture, /viewBox='0 0 37 37'/);
  for (const column of [4, 10, 26, 32]) assert(picture.includes(`M${column} 4h1v1h-1z`));
  assert.equal((await ask('x'.repeat(513))).status, 400);
  assert.equal((await ask()).status, 400);
});
