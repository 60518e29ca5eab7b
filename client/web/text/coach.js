// Puts hints and a review's verdicts into words.

import { MOTIF_CLAUSES } from '../net/protocol.js';
import { either, sentences } from './lists.js';
import { cellName } from './names.js';
import { endedOnTheBoard } from './standing.js';
import { N_, _, ngettext, phraseFor } from './translate.js';

/** @import { GameReview, Hint, Outlook, Replay, Why } from '../net/protocol.js' */

const MOST_CELLS_NAMED = 4;

/** What people call the cells of a 3x3 board. */
const KINDS = /** @type {const} */ ([
  [N_('The centre'), [4]],
  [N_('Any corner'), [0, 2, 6, 8]],
  [N_('Any edge'), [1, 3, 5, 7]],
]);

/** @type {Record<Outlook, string>} */
const OUTLOOKS = { win: N_('a win'), draw: N_('a draw'), loss: N_('a loss') };

/** @type {Record<Outlook, string>} */
const KEPT = {
  win: N_('Move %d kept the win.'),
  draw: N_('Move %d kept the draw.'),
  loss: N_('At move %d the game was lost already.'),
};

/** @type {Record<Outlook, string>} */
const SEEMS_KEPT = {
  win: N_('After move %d, a win looks likely.'),
  draw: N_('After move %d, the game looks open.'),
  loss: N_('At move %d the game looked lost already.'),
};

/** @type {Record<Why, string>} */
const WHYS = {
  missed_win: N_('it missed a win on the spot'),
  missed_block: N_('it let the opponent win on the next move'),
  allowed_fork: N_('it allowed a fork'),
  missed_fork: N_('it missed a fork'),
  made_line: N_('it made a line that could have been avoided'),
  allowed_forced_win: N_('it let the opponent force a win'),
  missed_forced_win: N_('it missed a forced win'),
  lost_ground: N_('it lost ground'),
};

/**
 * "Any edge" where that is the whole truth, and otherwise every cell, by name or by its star.
 * @param {Replay} game
 * @param {number} index
 * @param {number[]} best
 */
function betterCells(game, index, best) {
  const taken = game.moves.slice(0, index);
  for (const [phrase, cells] of game.width === 3 && game.height === 3 ? KINDS : []) {
    const free = cells.filter((cell) => !taken.includes(cell));
    const all = free.length === best.length && free.every((cell) => best.includes(cell));
    if (all && (free.length > 1 || cells.length === 1)) return _(phrase);
  }
  if (best.length > MOST_CELLS_NAMED) return _('Any of the %d starred cells', best.length);
  return _('Playing %s', either(best.map((cell) => cellName(cell, game.width))));
}

/**
 * @param {Replay} game
 * @param {GameReview} review
 * @param {number} index
 */
function turningPointSentence(game, { exact, moves }, index) {
  const { before, after, why, motif, best } = moves[index];
  const values = [index + 1, _(OUTLOOKS[before]), _(OUTLOOKS[after])];
  const change = exact
    ? _('Move %d turned %s into %s', ...values)
    : _('Move %d probably turned %s into %s', ...values);
  const reason = phraseFor(MOTIF_CLAUSES, motif) ?? phraseFor(WHYS, why);
  const proved = before === 'win' ? N_('%s would have won.') : N_('%s would have held.');
  return sentences(
    reason ? `${change}: ${reason}.` : `${change}.`,
    best.length > 0 && _(exact ? proved : N_('%s looks better.'), betterCells(game, index, best)),
  );
}

/**
 * @param {Replay} game
 * @param {GameReview} review
 * @param {number} index of a move that a player chose
 */
export function verdictSentence(game, review, index) {
  if (review.turning_points?.includes(index)) return turningPointSentence(game, review, index);
  const number = index + 1;
  if (number === game.moves.length && endedOnTheBoard(game.result))
    return _('Move %d ended the game.', number);
  return phraseFor(review.exact ? KEPT : SEEMS_KEPT, review.moves[index].after, number) ?? '';
}

/** @param {GameReview} review */
export function summarySentence(review) {
  const { exact, turning_points: points = [], steepest_fall: fall, deciding_move: deciding } = review;
  const count = points.length;
  return sentences(
    deciding !== undefined && _('The game was decided at move %d.', deciding + 1),
    count
      ? ngettext('%d move changed the outcome.', '%d moves changed the outcome.', count, count)
      : _('No move changed the outcome.'),
    fall !== undefined && _('Move %d cost the most.', fall + 1),
    exact ? _('This review is exact.') : _('This board is too large to solve, so the review is an estimate.'),
  );
}

/**
 * Points at the stars, since a small board shows no coordinates.
 * @param {Hint} hint
 * @param {number} openCount how many cells may be played
 */
export function hintSentence({ cells, lost }, openCount) {
  const count = cells.length;
  if (lost)
    return sentences(
      _('Hint: every move loses against best play.'),
      count < openCount && _('The stars hold out longest.'),
    );
  if (count === 0 || (count === openCount && count > 1))
    return _('Hint: every move is as good as any other.');
  return count === 1 ? _('Hint: try the starred cell.') : _('Hint: try any of the %d starred cells.', count);
}
