// Reading the list of rooms, which the server sends only when asked.

/** @import { Link } from './link.js' */
/** @import { RoomPage, RoomSummary } from './protocol.js' */

/**
 * Rooms that can be joined come first, and deserted ones last.
 * @param {Link} link
 * @param {(rooms: RoomSummary[], pages: number) => boolean} enough ends the reading
 * @param {AbortSignal} signal
 * @returns {Promise<{rooms: RoomSummary[], more: boolean}>}
 */
export async function listRooms(link, enough, signal) {
  /** @type {Map<string, RoomSummary>} a room may change its rank between two pages, and come twice */
  const rooms = new Map();
  let [after, pages] = [/** @type {string | undefined} */ (undefined), 0];
  do {
    /** @type {RoomPage} */
    const page = await link.unhurried('list', { ranked: true, after }, signal);
    for (const summary of page.rooms) rooms.set(summary.room, summary);
    after = page.next;
  } while (after && !enough([...rooms.values()], ++pages));
  return { rooms: [...rooms.values()], more: Boolean(after) };
}
