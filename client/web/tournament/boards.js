// The round's boards, live, as large as the projector lets them be.

import { html, redraw, write } from '../dom.js';
import { poll } from '../net/poll.js';
import { asRefusal } from '../net/refusal.js';
import { bestGrid } from '../wall/layout.js';
import { Tile } from '../wall/tile.js';
import { keyedList } from '../widgets/keyed-list.js';
import { matchName } from './matches.js';
import { score, sideName } from './words.js';

/** @import { App } from '../app.js' */
/** @import { PairingReport, StandingsPage, State } from '../net/protocol.js' */

const RETRY_MS = 1000;
/** More than these could not be read from the back of a room. */
const MOST_BOARDS = 20;
const MOST_ON_A_NARROW_SCREEN = 16;
const NARROW_PX = 1280;

const mostBoards = () => (innerWidth < NARROW_PX ? MOST_ON_A_NARROW_SCREEN : MOST_BOARDS);

export class Boards {
  element = html('ul', { class: 'tiles' });

  #app;
  #signal;
  /** @type {(PairingReport & {room: string})[]} by place */
  #pairings = [];
  /** @type {Map<string, Tile>} */
  #tiles = new Map();
  /** @type {Set<string>} the rooms that this connection has asked to watch */
  #watched = new Set();
  #asking = false;
  #places = 0;
  #showCells = keyedList(
    this.element,
    'li',
    (/** @type {PairingReport & {room: string}} */ { room }) => room,
    (pairing, cell) => this.#drawCell(pairing, cell),
  );

  /**
   * @param {App} app
   * @param {AbortSignal} signal
   */
  constructor(app, signal) {
    this.#app = app;
    this.#signal = signal;
    app.link.on('status', () => app.link.status === 'open' || this.#watched.clear(), signal);
    app.link.on('state', (state) => this.#take(state), signal);
    poll(app.link, RETRY_MS, () => this.#watch(), signal);
  }

  /** @param {StandingsPage} standings */
  show({ pairings, format, status, entrants, games }) {
    this.element.classList.toggle('single', games === 1);
    this.element.hidden = status === 'open' || status === 'finished';
    const wanted = this.element.hidden
      ? []
      : pairings.flatMap(({ room, ...rest }) => (room ? [{ room, ...rest }] : []));
    this.#pairings = format === 'arena' ? this.#keepingPlaces(wanted) : wanted.slice(0, mostBoards());
    // An arena's games come and go, and the grid should not.
    this.#places = Math.min(Math.max(wanted.length, format === 'arena' ? entrants >> 1 : 1), mostBoards());
    for (const room of this.#tiles.keys()) if (!this.#has(room)) this.#tiles.delete(room);
    this.#arrange();
    this.#watch().catch(asRefusal);
  }

  /**
   * A new game takes the place of one that has ended, so that the others stay where they are.
   * @param {(PairingReport & {room: string})[]} wanted
   */
  #keepingPlaces(wanted) {
    const fresh = wanted.filter(({ room }) => !this.#has(room));
    const kept = this.#pairings.map(
      (old) => wanted.find(({ room }) => room === old.room) ?? fresh.shift() ?? old,
    );
    return [...kept, ...fresh].slice(0, mostBoards());
  }

  /** @param {string} room */
  #has(room) {
    return this.#pairings.some((pairing) => pairing.room === room);
  }

  #arrange() {
    const { element } = this;
    this.#showCells(this.#pairings);
    const places = Math.max(this.#places, this.#pairings.length, 1);
    const { columns, width, height } = bestGrid(places, element.clientWidth, element.clientHeight);
    element.style.setProperty('--columns', String(columns));
    element.style.setProperty('--tile-width', `${width}px`);
    element.style.setProperty('--tile-height', `${height}px`);
  }

  /**
   * @param {PairingReport & {room: string}} pairing
   * @param {HTMLElement} cell
   */
  #drawCell(pairing, cell) {
    const { room, result } = pairing;
    const tile = this.#tiles.get(room)?.element;
    // Until a room's first state, and if it has closed, there are only the names.
    redraw(cell, Boolean(tile), () => [
      tile ?? html('p', { class: 'unwatched' }, matchName(pairing)),
      html('p', { class: 'decided' }),
    ]);
    const level = `${score(pairing.x_score)}–${score(pairing.o_score)}`;
    const verdict = result === 'x' || result === 'o' ? `★ ${sideName(pairing, result)}` : level;
    write(/** @type {Element} */ (cell.lastElementChild), result ? verdict : '');
  }

  /** One request at a time. */
  async #watch() {
    if (this.#asking) return;
    this.#asking = true;
    try {
      for (let room; (room = this.#nextToAsk());) await this.#ask(room);
    } finally {
      this.#asking = false;
    }
  }

  /** New boards come first, unless so many come that the old ones pile up. */
  #nextToAsk() {
    const piledUp = this.#watched.size > 2 * MOST_BOARDS;
    return (piledUp ? undefined : this.#nextToWatch()) ?? this.#nextToLeave();
  }

  /** Where this tab holds a seat, the states come anyway, and `leave` would give the seat up. */
  #nextToWatch() {
    return this.#pairings.find(({ room }) => !this.#watched.has(room) && !this.#app.memberships.find(room))
      ?.room;
  }

  #nextToLeave() {
    return [...this.#watched].find((room) => !this.#has(room));
  }

  /** @param {string} room one to start or stop watching */
  async #ask(room) {
    const leaving = this.#watched.has(room);
    // A room that has closed refuses either, and is not asked again.
    await this.#app.link.unhurried(leaving ? 'leave' : 'watch', { room }, this.#signal).catch((error) => {
      if (asRefusal(error).passing) throw error;
    });
    if (leaving) this.#watched.delete(room);
    else this.#watched.add(room);
  }

  /** @param {State} state */
  #take(state) {
    if (!this.#has(state.room)) return;
    const known = this.#tiles.get(state.room);
    const tile = known ?? new Tile(state);
    this.#tiles.set(state.room, tile);
    tile.take(state);
    if (!known) this.#showCells(this.#pairings);
  }
}
