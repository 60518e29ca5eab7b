// This tab's stay in one room: its seat, the latest state and the chat. It gets back in after
// every lost connection, and lasts while the room's games are being reviewed.

import { Emitter } from './emitter.js';
import { asRefusal } from './link.js';
import { Pacer } from './pacer.js';
import { forgetSeat, rememberSeat, savedSeats, setTabToken, tabToken } from './seats.js';

/** @import { Link, Refusal } from './link.js' */
/** @import { Chat, Joined, Seat, State } from './protocol.js' */

const MOST_CHAT_LINES = 200;

/** Sends `change`, `chat` with each line, and `refusal` with each refused request. */
export class Visit extends Emitter {
  /** @type {Seat} */
  seat = 'spectator';
  /** @type {State | undefined} what to show, which may be a move behind the server */
  state;
  /** @type {'closed' | 'replaced' | Refusal | undefined} why this tab is not in the room */
  ending;
  /** @type {Chat[]} */
  chat = [];

  /** @type {{state: State, at: number} | undefined} */
  #latest;
  #mayResume = true;
  /** A state that comes before the seat is known cannot be shown from it. */
  #admitted = false;
  #over = new AbortController();
  #pacer = new Pacer((state) => {
    this.state = state;
    this.emit('change');
  });

  /**
   * @param {Link} link
   * @param {string} room
   * @param {string} [token] left out, the one that this tab last used there
   */
  constructor(link, room, token = tabToken(room)) {
    super();
    this.link = link;
    this.room = room;
    this.token = token;
    if (token) setTabToken(room, token);
    this.#listen('state', (state) => this.#admitted && this.#take(state));
    this.#listen('chat', (line) => this.#hear(line));
    this.#listen('replaced', () => this.#end('replaced'));
    this.#listen('closed', () => this.#end('closed'));
    link.on('status', () => this.emit('change'), this.#over.signal);
    link.whenOpen(() => this.#enter(), this.#over.signal);
  }

  get seated() {
    return this.seat !== 'spectator' && !this.ending;
  }

  get myTurn() {
    return (
      this.seated && Boolean(this.state?.turn) && (this.seat === 'both' || this.seat === this.state?.turn)
    );
  }

  /** The newest state, with how long its countdowns have run. They rest while the link is down. */
  get timing() {
    const live = this.link.status === 'open' && !this.ending;
    return (
      this.#latest && { state: this.#latest.state, live, elapsedMs: performance.now() - this.#latest.at }
    );
  }

  /** The seats in this room that this browser has held, and that are still theirs. */
  get savedSeats() {
    const players = this.#latest?.state.players;
    return savedSeats().flatMap((saved) => {
      const player = saved.room === this.room && players?.[saved.seat === 'o' ? 'o' : 'x'];
      return player && !player.left ? [{ token: saved.token, player }] : [];
    });
  }

  /**
   * A request about the current position, which the server refuses if that has moved on. A reply
   * that is only being held back for pacing must not make a takeback or a resignation stale.
   * @param {string} type
   * @param {object} fields
   */
  act(type, fields = {}) {
    const state = type === 'move' ? this.state : this.#latest?.state;
    return this.ask(type, { position: state?.position, ...fields });
  }

  /**
   * @param {string} type
   * @param {object} fields
   * @returns {Promise<any>} the reply, or nothing after a `refusal`
   */
  async ask(type, fields = {}) {
    try {
      return await this.link.request(type, { room: this.room, ...fields });
    } catch (error) {
      this.emit('refusal', asRefusal(error));
      return undefined;
    }
  }

  /** @param {string} [token] left out, the free seat is taken */
  async sit(token) {
    const joined = await this.ask('join', { token });
    if (joined) this.#admit(joined);
    else if (this.#latest) this.#pacer.take(this.#latest.state);
  }

  /** Stays on as a spectator, once the seat has gone elsewhere. */
  watch() {
    this.token = undefined;
    this.#mayResume = false;
    return this.retry();
  }

  retry() {
    this.ending = undefined;
    return this.#enter();
  }

  /** Gives the seat up for good, and says whether that worked. */
  async leave() {
    const left = Boolean(await this.ask('leave'));
    if (left && this.token) forgetSeat(this.room, this.token);
    return left;
  }

  close() {
    this.#over.abort();
    this.#pacer.stop();
  }

  async #enter() {
    if (this.ending) return;
    const { room, token } = this;
    try {
      this.#admit(await this.link.request(token ? 'join' : 'watch', { room, token }));
    } catch (error) {
      const refusal = asRefusal(error);
      if (refusal.code === 'bad_token') {
        forgetSeat(room, token);
        this.emit('refusal', refusal);
        await this.watch();
      } else if (refusal.code !== 'offline') {
        this.#end(refusal.code === 'no_such_room' && this.state ? 'closed' : refusal);
      }
    }
  }

  /** @param {Joined} joined */
  #admit({ seat, token }) {
    this.#admitted = true;
    this.seat = seat;
    this.token = token;
    this.ending = undefined;
    setTabToken(this.room, token);
  }

  /** @param {State} state */
  #take(state) {
    const { room, seat, token } = this;
    const before = this.#latest?.state;
    this.#latest = { state, at: performance.now() };
    if (token && !(before && this.#remembers(token, state))) {
      rememberSeat({ room, seat, token, rules: state.rules, players: state.players });
    }
    // A seat of this browser's that nobody holds was in a tab that has been closed.
    const vacant = this.#mayResume && !token && this.savedSeats.find(({ player }) => !player.online);
    this.#mayResume = false;
    if (vacant) this.sit(vacant.token);
    else this.#pacer.take(state);
  }

  /**
   * @param {string} token
   * @param {State} state
   */
  #remembers(token, { players }) {
    const saved = savedSeats().find((seat) => seat.token === token)?.players;
    return saved?.x?.name === players.x?.name && saved?.o?.name === players.o?.name;
  }

  /** @param {Chat} line */
  #hear(line) {
    this.chat = [...this.chat, line].slice(-MOST_CHAT_LINES);
    this.emit('chat', line);
  }

  /** @param {NonNullable<Visit['ending']>} ending */
  #end(ending) {
    this.ending = ending;
    if (ending === 'replaced') setTabToken(this.room, undefined);
    else if (ending === 'closed' || ending.code === 'no_such_room') forgetSeat(this.room);
    this.emit('change');
  }

  /**
   * @param {string} type
   * @param {(message: any) => void} listener
   */
  #listen(type, listener) {
    this.link.on(type, (message) => message.room === this.room && listener(message), this.#over.signal);
  }
}
