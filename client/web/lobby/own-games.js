// "Your games": the player's seats on any device, and any other that this browser has a token for.

import { html } from '../dom.js';
import { OWN_SEAT } from '../net/membership.js';
import { poll } from '../net/poll.js';
import { roomPath } from '../routes.js';
import { forgetSeat, savedSeats, updateSeat } from '../saved/seats.js';
import { dotted } from '../text/lists.js';
import { termsName } from '../text/names.js';
import { statusName } from '../text/standing.js';
import { waitName } from '../text/time.js';
import { _ } from '../text/translate.js';
import { settle } from '../widgets/settle.js';
import { RoomList } from './room-list.js';

/** @import { App } from '../app.js' */
/** @import { Link } from '../net/link.js' */
/** @import { Countdown, HeldSeat, Players, Seat, Status } from '../net/protocol.js' */

/**
 * @typedef {object} OwnGame
 * @property {string} room
 * @property {Seat | undefined} seat
 * @property {string} token
 * @property {string} rules
 * @property {Players} players
 * @property {Status} [status]
 * @property {boolean} [isToMove]
 * @property {Countdown} [countdown]
 * @property {number} [days]
 * @property {boolean} [rated]
 */

const REFRESH_MS = 5000;
const MOST_FINISHED_SHOWN = 3;
const MOST_PAGES = 10;

/**
 * Every unfinished game, those that wait for the player first, and then the last few that are over.
 * @template {OwnGame} Game
 * @param {Game[]} games
 */
const inOrder = (games) => [
  ...games.filter(({ isToMove }) => isToMove),
  ...games.filter(({ isToMove, status }) => !isToMove && status === 'playing'),
  ...games.filter(({ status }) => status !== 'playing' && status !== 'over'),
  ...games.filter(({ status }) => status === 'over').slice(0, MOST_FINISHED_SHOWN),
];

/**
 * @param {Link} link
 * @param {AbortSignal} signal
 * @returns {Promise<OwnGame[]>}
 */
async function playersGames(link, signal) {
  await link.until('status', () => link.welcome, signal);
  /** @type {HeldSeat[]} */
  const held = [];
  /** @type {string | undefined} */
  let after;
  for (let pages = 0; link.welcome?.player && pages < MOST_PAGES; pages++) {
    const page = await link.unhurried('seats', { after }, signal);
    held.push(...page.seats);
    after = page.next;
    if (!after || page.seats.at(-1)?.status === 'over') break;
  }
  const saved = savedSeats();
  return held.flatMap(({ room, seat, summary, countdown, your_turn: isToMove }) => {
    const token = saved.find((known) => known.room === room && known.seat === seat)?.token ?? OWN_SEAT;
    return summary ? [{ ...summary, seat, token, isToMove, countdown }] : [];
  });
}

/**
 * @param {Link} link
 * @param {AbortSignal} signal
 */
async function fetchGames(link, signal) {
  const games = await playersGames(link, signal);
  for (const { token, status, players, rules } of games)
    if (token !== OWN_SEAT) updateSeat(token, { status, players, rules });
  const others = savedSeats().filter(
    ({ room, seat }) => !games.some((game) => game.room === room && game.seat === seat),
  );
  for (const { room, seat, token } of inOrder(others)) {
    const { summary, your_turn: isToMove } = await link.unhurried('peek', { room, token }, signal);
    if (!summary) {
      forgetSeat(token);
      continue;
    }
    updateSeat(token, { room: summary.room, players: summary.players, status: summary.status });
    games.push({ ...summary, seat, token, isToMove });
  }
  return games;
}

/**
 * @param {App} app
 * @param {OwnGame} game
 * @returns {import('./room-list.js').Row}
 */
function rowOf(app, game) {
  const { room, seat, token, status, isToMove, countdown } = game;
  const due = isToMove && countdown?.kind === 'move' && _('%s left', waitName(countdown.ms));
  return {
    key: `${room} ${seat} ${token}`,
    about: game,
    details: dotted(due || termsName(game), isToMove ? _('Your turn') : statusName(status)),
    action: {
      label: status === 'over' ? _('Open') : _('Resume'),
      primary: isToMove,
      click: () => app.go(roomPath(room), token),
    },
  };
}

/**
 * @param {App} app
 * @param {AbortSignal} signal
 */
export function ownGames(app, signal) {
  const list = new RoomList();
  const section = html('section', { class: 'card' }, html('h2', {}, _('Your games')), list.element);
  const show = (/** @type {OwnGame[]} */ games) => {
    const rows = inOrder(games).map((game) => rowOf(app, game));
    if (section.parentElement && rows.length !== list.element.childElementCount)
      settle(section.parentElement);
    const isDue = games.some(({ isToMove }) => isToMove);
    // On a phone this puts the list above everything else.
    if (section.classList.contains('due') !== isDue) settle(section.closest('.lobby') ?? section);
    section.classList.toggle('due', isDue);
    list.show(rows);
    section.hidden = rows.length === 0;
  };
  show(savedSeats());
  poll(app.link, REFRESH_MS, async () => show(await fetchGames(app.link, signal)), signal);
  return section;
}
