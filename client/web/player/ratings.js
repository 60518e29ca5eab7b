// A player's ratings over time, and their results against each opponent.

import { html, svg } from '../dom.js';
import { dotted } from '../text/lists.js';
import { levelName, ratingName, rulesName } from '../text/names.js';
import { dateName } from '../text/time.js';
import { _, ngettext } from '../text/translate.js';
import { badge, playerLink } from '../widgets/badges.js';
import { card, note } from './page.js';

/** @import { BoardRating, RatingPoint, Rival } from '../net/protocol.js' */

const [WIDTH, HEIGHT] = [300, 50];

/** @param {RatingPoint[]} points one for each game */
function ratingGraph(points) {
  const ratings = points.map(({ rating }) => Math.round(rating));
  const [low, high] = [Math.min(...ratings), Math.max(...ratings)];
  const line = ratings.map(
    (rating, index) =>
      `${(WIDTH * index) / (ratings.length - 1)},${high > low ? (HEIGHT * (high - rating)) / (high - low) : HEIGHT / 2}`,
  );
  const dates = new Set([points[0], points[points.length - 1]].map(({ at }) => dateName(at)));
  return html(
    'figure',
    { class: 'graph' },
    html('div', {}, html('small', {}, String(high)), html('small', {}, String(low))),
    svg(
      'svg',
      { 'class': 'plot', 'viewBox': `0 0 ${WIDTH} ${HEIGHT}`, 'aria-hidden': 'true' },
      svg('polyline', { points: line.join(' ') }),
    ),
    html('figcaption', {}, [...dates].join(' – ')),
  );
}

/** @param {BoardRating} board */
function ratingRow(board) {
  const { rules, games, provisional, graph = [] } = board;
  const details = dotted(ngettext('%d game', '%d games', games, games), provisional && _('provisional'));
  return html(
    'li',
    { class: 'rating' },
    html('div', {}, html('strong', {}, rulesName(rules)), html('small', {}, details)),
    html('strong', {}, ratingName(board)),
    graph.length > 1 && ratingGraph(graph),
  );
}

/** @param {BoardRating[]} ratings */
export const ratingsCard = (ratings) =>
  card(
    _('Ratings'),
    ratings.length > 0
      ? html('ul', { class: 'rooms' }, ...ratings.map(ratingRow))
      : note(_('No rated games yet.')),
  );

/** @param {Rival[]} rivals */
export function rivalsCard(rivals) {
  const rows = rivals.map((rival) => {
    const { computer, wins, draws, losses, fastest } = rival;
    const name = computer
      ? html('strong', {}, `${_('Computer')} (${levelName(computer, rival.strength)})`, badge(rival))
      : playerLink(rival, rivals);
    const tally = _('Won %d, tied %d, lost %d', wins, draws, losses);
    const best = fastest !== undefined && _('fastest win in %d turns', fastest);
    return html('li', {}, html('div', {}, name, html('small', {}, dotted(tally, best))));
  });
  return rows.length > 0 && card(_('Opponents'), html('ul', { class: 'rooms' }, ...rows));
}
