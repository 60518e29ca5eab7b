// Many live games at once, for a class or a projector.

import { html, write } from '../dom.js';
import { asRefusal } from '../net/link.js';
import { listRooms, poll, unhurried } from '../net/rooms.js';
import { dotted, say } from '../text/say.js';
import { entitle } from '../widgets/notices.js';
import { Tile } from './tile.js';

/** @import { Link } from '../net/link.js' */
/** @import { Players, State } from '../net/protocol.js' */

const REFRESH_MS = 2000;
const MOST_TILES = 60;
const MOST_PAGES = 20;
/** How long a game that is over or deserted keeps its place, in case it goes on. */
const LINGER_MS = 30000;
const SMALLEST_TILE_PX = 136;
/** A tile's height over its width. */
const TILE_SHAPE = 1.3;

/** @param {{status: string, players: Players}} room */
const isLive = ({ status, players }) =>
  status === 'playing' && [players.x, players.o].some((player) => player?.online && !player.computer);

/**
 * The widest that so many tiles can be and still fit.
 * @param {number} count
 * @param {number} width
 * @param {number} height
 */
function tileWidth(count, width, height) {
  const widths = Array.from({ length: count }, (_, index) =>
    Math.min(width / (index + 1), height / Math.ceil(count / (index + 1)) / TILE_SHAPE),
  );
  const scrolling = width / Math.max(Math.floor(width / SMALLEST_TILE_PX), 1);
  const fitting = Math.max(0, ...widths);
  return Math.floor(fitting >= SMALLEST_TILE_PX ? fitting : scrolling);
}

export class WallView {
  #link;
  /** @type {Map<string, {tile: Tile, liveAt: number, live: boolean}>} */
  #tiles = new Map();
  /** @type {Set<string>} the rooms that this connection watches */
  #watched = new Set();
  #overflowing = false;
  #grid = html('ul', { class: 'tiles' });
  #note = html('p');
  #empty = html(
    'div',
    { class: 'dead-end' },
    html('img', { src: '/art/cat.svg', alt: '' }),
    html('p', {}, say('wall.empty')),
  );

  /** @param {Link} link */
  constructor(link) {
    this.#link = link;
  }

  /**
   * @param {HTMLElement} main
   * @param {AbortSignal} signal
   */
  mount(main, signal) {
    const link = this.#link;
    const fullScreen =
      document.fullscreenEnabled &&
      html('button', { class: 'small', click: () => wall.requestFullscreen() }, say('wall.fullScreen'));
    const wall = html(
      'div',
      { class: 'wall' },
      html('div', { class: 'heading' }, html('h1', {}, say('wall.title')), this.#note, fullScreen),
      this.#empty,
      this.#grid,
    );
    entitle(say('wall.title'));
    main.append(wall);
    addEventListener('resize', () => this.#arrange(), { signal });
    wall.addEventListener('fullscreenchange', () => this.#arrange());
    link.on('open', () => this.#watched.clear(), signal);
    link.on('state', (state) => this.#take(state), signal);
    link.on('closed', ({ room }) => this.#drop(room), signal);
    poll(link, REFRESH_MS, () => this.#refresh(signal), signal);
    this.#arrange();
  }

  /** @param {AbortSignal} signal */
  async #refresh(signal) {
    const { rooms } = await listRooms(
      this.#link,
      MOST_PAGES,
      (found) => found.filter(isLive).length > MOST_TILES,
    );
    const most = Math.min(MOST_TILES, this.#link.welcome?.limits.rooms || Infinity);
    // Those on the wall come first, so that each is back in its place after a lost connection.
    const wanted = [...new Set([...this.#tiles.keys(), ...rooms.filter(isLive).map(({ room }) => room)])];
    this.#overflowing = wanted.length > most;
    for (const room of wanted.slice(0, most)) {
      if (signal.aborted) return;
      if (this.#isStale(room)) await this.#release(room);
      else if (!this.#watched.has(room)) await this.#watch(room);
    }
    this.#arrange();
  }

  /** @param {string} room */
  #isStale(room) {
    const entry = this.#tiles.get(room);
    return entry && !entry.live && performance.now() - entry.liveAt > LINGER_MS;
  }

  /** @param {string} room */
  async #watch(room) {
    this.#watched.add(room);
    try {
      await unhurried(this.#link, 'watch', { room });
    } catch (error) {
      this.#watched.delete(room);
      if (asRefusal(error).code !== 'no_such_room') throw error;
      this.#drop(room);
    }
  }

  /** @param {string} room */
  async #release(room) {
    if (this.#watched.has(room)) await unhurried(this.#link, 'leave', { room });
    this.#drop(room);
  }

  /** @param {State} state */
  #take(state) {
    if (!this.#watched.has(state.room)) return;
    const known = this.#tiles.get(state.room);
    const tile = known?.tile ?? new Tile(state);
    const live = isLive(state);
    this.#tiles.set(state.room, {
      tile,
      live,
      liveAt: known && !known.live && !live ? known.liveAt : performance.now(),
    });
    tile.take(state);
    if (known) return;
    this.#grid.append(tile.element);
    this.#arrange();
  }

  /** @param {string} room */
  #drop(room) {
    this.#tiles.get(room)?.tile.element.remove();
    this.#tiles.delete(room);
    this.#watched.delete(room);
    this.#arrange();
  }

  #arrange() {
    const count = this.#tiles.size;
    write(
      this.#note,
      dotted(
        say('wall.join', { address: this.#link.address('') }),
        count > 0 && say('wall.count', { count }),
        this.#overflowing && say('wall.full'),
      ),
    );
    this.#empty.hidden = count > 0;
    const { top, width } = this.#grid.getBoundingClientRect();
    this.#grid.style.setProperty('--tile', `${tileWidth(count, width, innerHeight - top - scrollY)}px`);
  }
}
