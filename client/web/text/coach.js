// Puts a review's verdicts into words.

import { cellName } from './phrases.js';
import { either, say, sayIfKnown, sentences } from './say.js';

/** @import { Replay, Review, ReviewedMove } from '../net/protocol.js' */

const RANK = { loss: 0, draw: 1, win: 2 };
const MOST_CELLS_NAMED = 4;
/** What people call the cells of a 3x3 board. */
const KINDS = /** @type {const} */ ([
  ['coach.centre', [4]],
  ['coach.anyCorner', [0, 2, 6, 8]],
  ['coach.anyEdge', [1, 3, 5, 7]],
]);

/** @param {ReviewedMove} move */
export const isSlip = (move) => RANK[move.after] < RANK[move.before];

/**
 * "Any edge" where that is the whole truth, and otherwise the cells by name.
 * @param {Replay} game
 * @param {number} index
 * @param {number[]} best
 */
function betterCells(game, index, best) {
  const taken = game.moves.slice(0, index);
  for (const [phrase, cells] of game.width === 3 && game.height === 3 ? KINDS : []) {
    const free = cells.filter((cell) => !taken.includes(cell));
    const all = free.length === best.length && free.every((cell) => best.includes(cell));
    if (all && (free.length > 1 || cells.length === 1)) return say(phrase);
  }
  const named = best.slice(0, MOST_CELLS_NAMED).map((cell) => cellName(cell, game.width));
  return say('coach.cells', { cells: either(named) });
}

/**
 * @param {Replay} game
 * @param {Review} review
 * @param {number} index of the move
 */
export function verdictSentence(game, { exact, moves }, index) {
  const move = moves[index];
  const mood = exact ? 'exact' : 'estimate';
  const number = index + 1;
  if (!isSlip(move)) return sayIfKnown(`${mood}.kept.${move.after}`, { number }) ?? '';
  const change = say(`${mood}.turned`, {
    number,
    before: say(`${mood}.${move.before}`),
    after: say(`${mood}.${move.after}`),
  });
  const why = sayIfKnown(`why.${move.why}`);
  const instead =
    move.best.length > 0 &&
    say(`${mood}.instead.${move.before === 'win' ? 'win' : 'draw'}`, {
      cells: betterCells(game, index, move.best),
    });
  return sentences(why ? `${change}: ${why}.` : `${change}.`, instead);
}

/** @param {Review} review */
export function summarySentence({ exact, moves }) {
  const count = moves.filter(isSlip).length;
  const mood = exact ? 'exact' : 'estimate';
  return sentences(say(count ? `${mood}.slips` : `${mood}.noSlips`, { count }), say(`${mood}.note`));
}
