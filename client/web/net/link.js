// The connection to the server: matches replies to requests, notices silence, and connects again.

import { Emitter } from './emitter.js';
import { PROTOCOL_VERSION } from './protocol.js';

const PING_EVERY_MS = 5000;
const PATIENCE_MS = 10000;
const PATIENCE_ON_WAKING_MS = 2500;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 4000;

/** A request that was not carried out. The code `offline` is the link's own. */
export class Refusal extends Error {
  /** @param {{code: string, message?: string, retry_ms?: number}} error */
  constructor({ code, message, retry_ms }) {
    super(message ?? code);
    this.code = code;
    this.retryMs = retry_ms ?? 0;
  }
}

/**
 * For a `catch`: anything but a refusal is a fault of this program, and stays one.
 * @param {unknown} error
 */
export function asRefusal(error) {
  if (error instanceof Refusal) return error;
  throw error;
}

/** Sends on the server's events by their type, and its own `open` and `status`. */
export class Link extends Emitter {
  /** @type {'connecting' | 'open' | 'lost' | 'refused'} */
  status = 'connecting';
  /** @type {import('./protocol.js').Welcome | undefined} */
  welcome;
  /** @type {Refusal | undefined} why the server turned this connection away */
  refusal;

  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {Map<number, {resolve: (reply: any) => void, reject: (error: Refusal) => void}>} */
  #waiting = new Map();
  #nextId = 1;
  #failures = 0;
  #retryTimer = 0;
  #silenceTimer = 0;
  #name;

  /** @param {() => string} name what to call this player on each new connection */
  constructor(name) {
    super();
    this.#name = name;
    this.reconnect();
    // The server judges liveness by WebSocket pings, which a page cannot see. These are for us.
    setInterval(() => this.#probe(PATIENCE_MS), PING_EVERY_MS);
    for (const type of ['online', 'pageshow', 'visibilitychange']) addEventListener(type, () => this.#wake());
  }

  /**
   * Runs a task on this connection, if it is open, and on every later one.
   * @param {() => void} task
   * @param {AbortSignal} signal
   */
  whenOpen(task, signal) {
    this.on('open', task, signal);
    if (this.status === 'open') task();
  }

  /** Waits out a connection that is being made, however that ends. */
  async ready() {
    const waited = new AbortController();
    if (this.status === 'connecting')
      await new Promise((resolve) => this.on('status', resolve, waited.signal));
    waited.abort();
  }

  /**
   * Nothing is queued while the link is down: it might land on a game that has moved on.
   * @param {string} type
   * @param {object} fields
   * @returns {Promise<any>} the reply, or else a Refusal is thrown
   */
  request(type, fields = {}) {
    return new Promise((resolve, reject) => {
      if (this.#socket?.readyState !== WebSocket.OPEN) throw new Refusal({ code: 'offline' });
      const id = this.#nextId++;
      this.#waiting.set(id, { resolve, reject });
      this.#socket.send(JSON.stringify({ type, id, ...fields }));
    });
  }

  /** @param {string} feature */
  offers(feature) {
    return this.welcome?.features.includes(feature) ?? false;
  }

  /**
   * The address by which other people reach a path.
   * @param {string} path
   */
  address(path) {
    return (this.welcome?.url ?? location.origin).replace(/\/$/, '') + path;
  }

  /** Starts afresh, in no room. A seat stays its token's, and its player shows as offline. */
  reconnect() {
    this.#hangUp();
    this.refusal = undefined;
    if (this.status !== 'lost') this.#become('connecting');
    const socket = new WebSocket(`${location.origin.replace(/^http/, 'ws')}/ws`);
    socket.onopen = () => this.#greet().catch(asRefusal);
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = () => this.#lose();
    this.#socket = socket;
    this.#expectAnswer(PATIENCE_MS);
  }

  async #greet() {
    const hello = { protocol: PROTOCOL_VERSION };
    // A remembered name that this server refuses must not keep its owner out.
    this.welcome = await this.request('hello', { ...hello, name: this.#name() }).catch(() =>
      this.request('hello', hello),
    );
    this.#failures = 0;
    this.#become('open');
    this.emit('open');
  }

  /** @param {any} message */
  #receive(message) {
    this.#stopExpecting();
    const waiting = this.#waiting.get(message.id);
    this.#waiting.delete(message.id);
    if (message.type === 'error') this.refusal = new Refusal(message);
    if (waiting) {
      if (message.type === 'error') waiting.reject(new Refusal(message));
      else waiting.resolve(message);
    } else if (message.type === 'bye' && message.reason === 'refused') {
      this.#hangUp();
      this.#become('refused');
    } else if (!['open', 'status'].includes(message.type)) {
      this.emit(message.type, message);
    }
  }

  #lose() {
    this.#hangUp();
    this.#become('lost');
    // The jitter keeps a whole class from coming back in the same instant.
    const pause = Math.min(FIRST_RETRY_MS * 2 ** this.#failures++, LONGEST_RETRY_MS);
    this.#retryTimer = setTimeout(() => this.reconnect(), pause * (0.5 + Math.random() / 2));
  }

  #hangUp() {
    clearTimeout(this.#retryTimer);
    this.#stopExpecting();
    const socket = this.#socket;
    this.#socket = undefined;
    if (socket) {
      socket.onmessage = socket.onclose = null;
      // Browsers report closing a socket that is still connecting as an error.
      if (socket.readyState === WebSocket.CONNECTING) socket.onopen = () => socket.close();
      else socket.close();
    }
    for (const { reject } of this.#waiting.values()) reject(new Refusal({ code: 'offline' }));
    this.#waiting.clear();
  }

  /** A phone that slept may hold a socket that looks open and is long dead. */
  #wake() {
    if (document.hidden) return;
    if (this.status === 'lost') this.reconnect();
    else this.#probe(PATIENCE_ON_WAKING_MS);
  }

  /** @param {number} patienceMs */
  #probe(patienceMs) {
    if (this.status !== 'open' || (this.#silenceTimer && patienceMs === PATIENCE_MS)) return;
    this.#expectAnswer(patienceMs);
    this.request('ping').catch(asRefusal);
  }

  /** @param {number} withinMs */
  #expectAnswer(withinMs) {
    clearTimeout(this.#silenceTimer);
    this.#silenceTimer = setTimeout(() => this.#lose(), withinMs);
  }

  #stopExpecting() {
    clearTimeout(this.#silenceTimer);
    this.#silenceTimer = 0;
  }

  /** @param {Link['status']} status */
  #become(status) {
    this.status = status;
    this.emit('status');
  }
}
