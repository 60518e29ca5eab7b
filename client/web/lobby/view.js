// The front page: the ways to start a game, this browser's seats, and the server's rooms.

import { html, redraw } from '../dom.js';
import { listRooms, poll } from '../net/rooms.js';
import { savedSeats } from '../net/seats.js';
import { preferred } from '../preferences.js';
import { pathOfTyped, roomPath } from '../routes.js';
import { pairing, rulesName, timeControlName } from '../text/phrases.js';
import { dotted, say, sayIfKnown } from '../text/say.js';
import { field, form, nameField } from '../widgets/fields.js';
import { icon, wordmark } from '../widgets/icons.js';
import { entitle, toast, toastRefusal } from '../widgets/notices.js';
import { boardIcon } from './board-icon.js';
import { MODES, openSetup } from './setup.js';

/** @import { App } from '../app.js' */
/** @import { Players, RoomSummary } from '../net/protocol.js' */

const REFRESH_MS = 2500;
const MOST_SEATS_SHOWN = 4;

function hero() {
  const mascot = preferred('theme') === 'guajolotero' ? '/art/guajolotero.svg' : '/art/cat.svg';
  return html(
    'div',
    { class: 'hero' },
    html(
      'div',
      {},
      html('h1', {}, wordmark(), html('span', { class: 'unseen' }, 'gato')),
      html('p', {}, say('tagline')),
    ),
    html('img', { src: mascot, alt: '', width: 240, height: 240 }),
  );
}

/** @param {App} app */
function modes(app) {
  const cards = MODES.map((mode) =>
    html(
      'button',
      { class: `mode ${mode}`, click: () => openSetup(app, mode) },
      icon(mode),
      html('strong', {}, say(`mode.${mode}`)),
      html('span', {}, say(`mode.${mode}.about`)),
    ),
  );
  return html('div', { class: 'modes' }, ...cards);
}

/** @param {App} app */
function codeForm(app) {
  const input = html('input', {
    placeholder: 'K7QM2P',
    autocapitalize: 'characters',
    autocomplete: 'off',
    spellcheck: 'false',
  });
  const submit = () => {
    const path = pathOfTyped(input.value);
    if (path) app.go(path);
    else toast(say('code.refused'));
  };
  return form(
    { class: 'code-form' },
    submit,
    field(say('code.label'), input),
    html('button', {}, say('lobby.join')),
  );
}

/**
 * @param {{room: string, rules: string, players: Players}} room
 * @param {string} details
 * @param {HTMLElement[]} actions
 */
function roomRow({ room, rules, players }, details, ...actions) {
  for (const action of actions)
    action.setAttribute('aria-label', `${action.textContent}: ${pairing(players)}, ${room}`);
  const words = html(
    'div',
    {},
    html('strong', {}, pairing(players)),
    html('small', {}, dotted(rulesName(rules), details, room)),
  );
  return html('li', {}, boardIcon(rules), words, ...actions);
}

/**
 * @param {App} app
 * @param {RoomSummary} summary
 */
function listedRoom(app, summary) {
  const { room, status, spectators, clock, players } = summary;
  const away =
    status !== 'over' && [players.x, players.o].every((player) => !player?.online || player.computer);
  const details = dotted(
    timeControlName(clock),
    away ? say('seat.offline') : sayIfKnown(`status.${status}`),
    spectators > 0 && say('room.watchers', { count: spectators }),
  );
  const own = savedSeats().some((seat) => seat.room === room);
  const action =
    status === 'waiting' && !own
      ? html(
          'button',
          { class: 'small primary', click: () => app.enter('join', { room }) },
          say('lobby.join'),
        )
      : html('a', { class: 'button small', href: roomPath(room) }, say(own ? 'lobby.open' : 'lobby.watch'));
  return roomRow(summary, details, action);
}

/** @param {App} app */
function ownGames(app) {
  const rows = savedSeats()
    .slice(0, MOST_SEATS_SHOWN)
    .map((seat) =>
      roomRow(
        seat,
        '',
        html(
          'button',
          { class: 'small', click: () => app.go(roomPath(seat.room), seat) },
          say('lobby.resume'),
        ),
      ),
    );
  return (
    rows.length > 0 &&
    html(
      'section',
      { class: 'card' },
      html('h2', {}, say('lobby.yours')),
      html('ul', { class: 'rooms' }, ...rows),
    )
  );
}

/**
 * Rows keep their elements from one refresh to the next, and with them the focus.
 * @param {App} app
 * @param {HTMLElement} list
 * @param {RoomSummary[]} rooms
 */
function showRooms(app, list, rooms) {
  const rows = new Map([...list.children].map((row) => [row.getAttribute('data-room'), row]));
  for (const [code, row] of rows) if (!rooms.some(({ room }) => room === code)) row.remove();
  rooms.forEach((summary, index) => {
    const row = rows.get(summary.room) ?? html('li', { 'data-room': summary.room });
    redraw(row, summary, () => [...listedRoom(app, summary).children]);
    if (list.children[index] !== row) list.insertBefore(row, list.children[index] ?? null);
  });
}

/**
 * @param {App} app
 * @param {AbortSignal} signal
 */
function liveRooms(app, signal) {
  let pages = 1;
  const list = html('ul', { class: 'rooms' });
  const empty = html('p', { class: 'quiet', hidden: true }, say('lobby.empty'));
  const more = html(
    'button',
    {
      class: 'small',
      hidden: true,
      click: () => {
        pages++;
        refresh().catch(toastRefusal);
      },
    },
    say('lobby.more'),
  );
  const refresh = async () => {
    const listed = await listRooms(app.link, pages);
    showRooms(app, list, listed.rooms);
    empty.hidden = listed.rooms.length > 0;
    more.hidden = !listed.more;
  };
  poll(app.link, REFRESH_MS, refresh, signal);
  const heading = html(
    'div',
    { class: 'heading' },
    html('h2', {}, say('lobby.rooms')),
    html('a', { href: '/wall' }, say('lobby.wall')),
  );
  return html('section', { class: 'card' }, heading, empty, list, more);
}

/**
 * @param {App} app
 * @param {AbortSignal} signal
 */
export function lobbyView(app, signal) {
  entitle();
  return html(
    'div',
    { class: 'lobby' },
    hero(),
    html('div', { class: 'stack' }, nameField(app.link), modes(app)),
    html('div', { class: 'stack' }, codeForm(app), ownGames(app), liveRooms(app, signal)),
  );
}
