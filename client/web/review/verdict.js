// What there is to say of one step of a finished game.

import { markIcon } from '../board/marks.js';
import { html } from '../dom.js';
import { moverOf } from '../net/game.js';
import { MOTIF_LESSONS } from '../net/protocol.js';
import { verdictSentence } from '../text/coach.js';
import { sentences } from '../text/lists.js';
import { cellName, nameOf } from '../text/names.js';
import { _, phraseFor } from '../text/translate.js';
import { chanceOfX } from './graph.js';

/** @import { GameReview, Replay, ReviewedMove } from '../net/protocol.js' */

/** @param {ReviewedMove} move a mistake */
export const lesson = ({ motif, why }) =>
  phraseFor(MOTIF_LESSONS, motif) ??
  (why?.endsWith('_fork') ? _('A fork is two threats at once, and only one can be blocked.') : '');

/**
 * @param {Replay} game
 * @param {GameReview} review
 * @param {number} step
 */
function notes(game, review, step) {
  const turning = review.turning_points?.includes(step - 1) ? review.moves[step - 1] : undefined;
  const percent = Math.round(100 * chanceOfX(game, review, step));
  const [x, o] = [nameOf(game.players, 'x'), nameOf(game.players, 'o')];
  return sentences(
    turning && lesson(turning),
    Boolean(turning?.best.length) && _('Stars mark the better cells.'),
    !review.exact && _('Estimated chances: %s %d%%, %s %d%%.', x, percent, o, 100 - percent),
  );
}

/**
 * @param {Replay} game
 * @param {GameReview | undefined} review
 * @param {number} step how many moves are on the board
 */
export function verdict(game, review, step) {
  if (step === 0)
    return [html('h2', {}, _('The start')), html('p', {}, _('Step forward to go through the game.'))];
  const mover = moverOf(game, step - 1);
  const cell = cellName(game.moves[step - 1], game.width);
  if (step <= (game.opening ?? 0))
    return [
      html('h2', {}, markIcon(mover), _('Move %d: %s', step, cell)),
      html('p', {}, _('Neither player chose it in this game.')),
    ];
  return [
    html('h2', {}, markIcon(mover), _('Move %d: %s', step, `${nameOf(game.players, mover)}, ${cell}`)),
    review?.deciding_move === step - 1 && html('p', {}, html('strong', {}, _('This decided the game.'))),
    review && html('p', {}, verdictSentence(game, review, step - 1)),
    review && html('p', { class: 'quiet' }, notes(game, review, step)),
  ];
}
