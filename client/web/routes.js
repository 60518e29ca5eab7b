// The page's addresses: what each one shows, and how each is written.

/**
 * @typedef {{view: 'lobby' | 'wall', room?: undefined}
 *   | {view: 'room', room: string}
 *   | {view: 'review', room: string, game: number}} Route
 */

/**
 * @param {string} path
 * @returns {Route}
 */
export function routeOf(path) {
  const [, room, game] = /^\/r\/([^/]+)(?:\/(\d{1,9}))?\/?$/i.exec(path) ?? [];
  if (game) return { view: 'review', room: room.toUpperCase(), game: Number(game) };
  if (room) return { view: 'room', room: room.toUpperCase() };
  return { view: /^\/wall\/?$/i.test(path) ? 'wall' : 'lobby' };
}

/** @param {string} room */
export const roomPath = (room) => `/r/${room}`;

/**
 * @param {string} room
 * @param {number} game
 */
export const reviewPath = (room, game) => `/r/${room}/${game}`;

/**
 * A browser sends the fragment to no server, so the token reaches no log.
 * @param {string} room
 * @param {string} token
 */
export const seatPath = (room, token) => `${roomPath(room)}#token=${token}`;

/** @param {string} fragment */
export const tokenIn = (fragment) => /^#token=(\w{1,128})/.exec(fragment)?.[1];

/**
 * Reads a code or a pasted link, in any letter case and spacing.
 * @param {string} typed
 * @returns {string | undefined} the path that it leads to
 */
export function pathOfTyped(typed) {
  const link = /\/r\/[a-z\d]{6}\b(?:\/\d+)?(?:#token=\w+)?/i.exec(typed);
  const code = typed.replace(/[\s-]/g, '');
  return link?.[0] ?? (/^[a-z\d]{6}$/i.test(code) ? roomPath(code.toUpperCase()) : undefined);
}
