// Reading the list of rooms, which the server sends only when asked.

import { asRefusal } from './link.js';

/** @import { Link } from './link.js' */
/** @import { RoomPage, RoomSummary } from './protocol.js' */

/** @param {number} ms */
export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * A request that keeps to half of the server's rate, so that a run of them is never refused.
 * @param {Link} link
 * @param {string} type
 * @param {object} fields
 */
export async function unhurried(link, type, fields) {
  const rate = link.welcome?.limits.rate;
  const [reply] = await Promise.all([link.request(type, fields), pause(rate ? 2000 / rate : 0)]);
  return reply;
}

/**
 * @param {Link} link
 * @param {number} pages at most
 * @param {(rooms: RoomSummary[]) => boolean} [enough] ends the reading early
 * @returns {Promise<{rooms: RoomSummary[], more: boolean}>}
 */
export async function listRooms(link, pages, enough) {
  /** @type {RoomSummary[]} */
  const rooms = [];
  let after;
  for (let page = 0; page < pages && (page === 0 || (after && !enough?.(rooms))); page++) {
    /** @type {RoomPage} */
    const reply = await unhurried(link, 'list', { after });
    rooms.push(...reply.rooms);
    after = reply.next;
  }
  return { rooms, more: Boolean(after) };
}

/**
 * Runs a task on each new connection and then at intervals while the page can be seen, never two
 * at once. A refusal only ends that round.
 * @param {Link} link
 * @param {number} everyMs
 * @param {() => Promise<void>} task
 * @param {AbortSignal} signal
 */
export function poll(link, everyMs, task, signal) {
  let running = false;
  const run = async () => {
    if (running || link.status !== 'open') return;
    running = true;
    await task().catch(asRefusal);
    running = false;
  };
  const timer = setInterval(() => document.hidden || run(), everyMs);
  signal.addEventListener('abort', () => clearInterval(timer));
  link.whenOpen(run, signal);
}
