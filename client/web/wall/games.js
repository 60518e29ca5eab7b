// The games on the wall: which are watched, and in which place each stays.

import { Emitter } from '../net/emitter.js';
import { poll } from '../net/poll.js';
import { asRefusal } from '../net/refusal.js';
import { listRooms } from '../net/rooms.js';
import { setTabRooms, tabRooms } from '../saved/tab.js';
import { Tile } from './tile.js';

/** @import { App } from '../app.js' */
/** @import { Players, RoomSummary, State } from '../net/protocol.js' */

const REFRESH_MS = 2000;
const MOST_TILES = 60;
const MOST_PAGES = 20;
/** How long a game that is over or deserted keeps its place, in case it goes on. */
const LINGER_MS = 30000;

/** @param {{players: Players}} room */
const isAttended = ({ players }) =>
  [players.x, players.o].some((player) => player?.online && !player.computer);

/** @param {{status: string, players: Players}} room */
const isRunning = (room) => room.status === 'playing' && isAttended(room);

/**
 * The list puts deserted rooms last, so the first of those ends the search.
 * @param {RoomSummary[]} rooms
 * @param {number} pages
 */
const hasEnough = (rooms, pages) =>
  pages >= MOST_PAGES || rooms.filter(isRunning).length > MOST_TILES || !rooms.every(isAttended);

/** @extends {Emitter<{change: null}>} */
export class WallGames extends Emitter {
  /** The room in each place. A game that goes leaves a gap, which the next one fills. */
  places = tabRooms('wall');
  /** @type {Map<string, Tile>} */
  tiles = new Map();
  overflowing = false;

  #link;
  #memberships;
  #signal;
  /** @type {Set<string>} the rooms that this connection watches */
  #watched = new Set();
  /** @type {Map<string, number>} */
  #idleSince = new Map();

  /**
   * @param {App} app
   * @param {AbortSignal} signal
   */
  constructor({ link, memberships }, signal) {
    super();
    this.#link = link;
    this.#memberships = memberships;
    this.#signal = signal;
    link.on('status', () => link.status === 'open' || this.#forgetWatches(), signal);
    link.on('state', (state) => this.#take(state), signal);
    link.on('closed', ({ room }) => this.#drop(room), signal);
    poll(link, REFRESH_MS, () => this.#refresh(), signal);
  }

  #forgetWatches() {
    this.#watched.clear();
    for (const tile of this.tiles.values()) tile.markOutdated();
  }

  async #refresh() {
    const { rooms } = await listRooms(this.#link, hasEnough, this.#signal);
    const running = rooms.filter(isRunning).map(({ room }) => room);
    // A place remembered from an earlier look at the wall is kept only for a game that is still on.
    for (const room of this.places)
      if (room && !this.tiles.has(room) && !running.includes(room)) this.#drop(room);
    // The list is newest first, and places go to the oldest first.
    this.overflowing = running.reverse().filter((room) => !this.#place(room)).length > 0;
    this.#changed();
    for (const room of [...this.places]) if (room) await this.#tend(room);
  }

  /**
   * @param {string} room
   * @returns {boolean} whether it has a place
   */
  #place(room) {
    const roomsLeft = (this.#link.welcome?.limits.rooms ?? Infinity) - this.#memberships.all.length;
    const place =
      [this.places.indexOf(room), this.places.indexOf(null)].find((index) => index >= 0) ??
      this.places.length;
    if (place >= Math.min(MOST_TILES, roomsLeft)) return false;
    this.places[place] = room;
    return true;
  }

  /** @param {string} room */
  async #tend(room) {
    // Where this tab holds a seat, the states come anyway, and `leave` would give the seat up.
    const member = this.#memberships.find(room);
    if (performance.now() - (this.#idleSince.get(room) ?? Infinity) > LINGER_MS) {
      if (this.#watched.has(room)) await this.#link.unhurried('leave', { room }, this.#signal);
      this.#drop(room);
    } else if (member?.token && !member.ending) {
      if (member.live && member.latest) this.#take(member.latest);
    } else if (!this.#watched.has(room)) {
      await this.#watch(room);
    }
  }

  /** @param {string} room */
  async #watch(room) {
    try {
      await this.#link.unhurried('watch', { room }, this.#signal);
      this.#watched.add(room);
    } catch (error) {
      if (asRefusal(error).passing) throw error;
      this.#drop(room);
    }
  }

  /** @param {State} state */
  #take(state) {
    const { room } = state;
    if (!this.places.includes(room)) return;
    if (isRunning(state)) this.#idleSince.delete(room);
    else if (!this.#idleSince.has(room)) this.#idleSince.set(room, performance.now());
    const known = this.tiles.get(room);
    const tile = known?.rules === state.rules ? known : new Tile(state);
    this.tiles.set(room, tile);
    tile.take(state);
    if (tile !== known) this.#changed();
  }

  /** @param {string} room */
  #drop(room) {
    this.places = this.places.map((placed) => (placed === room ? null : placed));
    while (this.places.at(-1) === null) this.places.pop();
    for (const record of [this.tiles, this.#watched, this.#idleSince]) record.delete(room);
    this.#changed();
  }

  #changed() {
    setTabRooms('wall', this.places);
    this.emit('change');
  }
}
