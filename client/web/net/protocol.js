// The types of what the server sends, as protocol/objects.def states them. A word that a newer
// server may add to (a reason, an offer, a level, an error code) is a plain string.

/**
 * @typedef {'x' | 'o'} Mark
 * @typedef {Mark | 'both' | 'spectator'} Seat
 * @typedef {'win' | 'draw' | 'loss'} Outlook
 * @typedef {{initial_ms: number, increment_ms?: number}} TimeControl
 * @typedef {{x: Player | null, o: Player | null}} Players
 * @typedef {{winner: Mark | null, reason: string, line?: number[]}} Result
 * @typedef {{boards: string, active: number | null}} Step
 * @typedef {{room: string, seat: Seat, token?: string}} Joined
 * @typedef {{room: string, name: string, seat: Seat, text: string}} Chat
 * @typedef {{room: string, game: number, done: number, total: number}} Progress
 * @typedef {{rooms: RoomSummary[], next?: string}} RoomPage
 * @typedef {{exact: boolean, moves: ReviewedMove[]}} Review
 * @typedef {{cells: number[], position?: number}} Hint
 */

/**
 * @typedef {object} Player
 * @property {string} name
 * @property {boolean} online
 * @property {string} [computer]
 * @property {boolean} [bot]
 * @property {number} [claim_in_ms]
 * @property {boolean} [left]
 */

/**
 * @typedef {object} Clock
 * @property {number} x_ms
 * @property {number} o_ms
 * @property {number} [initial_ms]
 * @property {number} increment_ms
 * @property {Mark | null} running
 * @property {number} [abort_in_ms]
 */

/**
 * @typedef {object} State
 * @property {string} room
 * @property {string} rules
 * @property {number} width
 * @property {number} height
 * @property {number} game
 * @property {number} position
 * @property {'waiting' | 'playing' | 'over'} status
 * @property {Mark} first
 * @property {Mark | null} turn
 * @property {number[]} moves
 * @property {string} board
 * @property {string} [boards]
 * @property {number | null} [active]
 * @property {number} spectators
 * @property {{x: number, o: number, draws: number, fastest?: {x?: number, o?: number}, overall?: Mark}} score
 * @property {Players} players
 * @property {Result} [result]
 * @property {{kind: string, by: Mark}} [offer]
 * @property {Clock} [clock]
 * @property {number} [opening]
 * @property {boolean} [hotseat]
 */

/**
 * @typedef {object} Welcome
 * @property {string} name
 * @property {string[]} features
 * @property {{name_length: number, chat_length: number, rate: number, rooms: number}} limits
 * @property {string} [url]
 */

/**
 * @typedef {object} RoomSummary
 * @property {string} room
 * @property {string} rules
 * @property {State['status']} status
 * @property {Players} players
 * @property {number} spectators
 * @property {TimeControl} [clock]
 */

/**
 * @typedef {object} Replay
 * @property {string} rules
 * @property {number} width
 * @property {number} height
 * @property {Mark} first
 * @property {number[]} moves
 * @property {Players} players
 * @property {Result} result
 * @property {Step[]} [steps]
 * @property {string} record
 */

/**
 * @typedef {object} ReviewedMove
 * @property {number} cell
 * @property {Outlook} before
 * @property {Outlook} after
 * @property {number[]} best
 * @property {string} [why]
 * @property {number} [chance]
 */

export const PROTOCOL_VERSION = 1;

/** @type {readonly Mark[]} */
export const MARKS = ['x', 'o'];

export const LEVELS = /** @type {const} */ (['random', 'easy', 'medium', 'best']);

/**
 * @param {Mark} mark
 * @returns {Mark}
 */
export const other = (mark) => (mark === 'x' ? 'o' : 'x');

/**
 * Whose mark an entry of `moves` is.
 * @param {{first: Mark}} game
 * @param {number} index
 */
export const moverOf = (game, index) => (index % 2 ? other(game.first) : game.first);

/**
 * The `board` that the first entries of `moves` spell out.
 * @param {{first: Mark, width: number, height: number, moves: number[]}} game
 * @param {number} count
 */
export function boardAfter(game, count) {
  const cells = Array(game.width * game.height).fill('.');
  game.moves.slice(0, count).forEach((cell, index) => (cells[cell] = moverOf(game, index)));
  return cells.join('');
}
