// The names on the projector: entrants as they arrive, and then the standings or the bracket.

import { html, redraw, write } from '../dom.js';
import { _ } from '../text/translate.js';
import { keyedList } from '../widgets/keyed-list.js';
import { boardsIn, bracket } from './bracket.js';
import { sliding } from './parts.js';
import { score } from './words.js';

/** @import { StandingRow, StandingsPage } from '../net/protocol.js' */
/** @import { Following } from './following.js' */
/** @import { Part } from './parts.js' */

/** Names in the cloud shrink by this share at a time, until they all fit. */
const SHRINK = 0.92;
const SMALLEST_NAME_PX = 10;
/** Longer standings are shown a part at a time, so that the rows stay large. */
const MOST_ROWS = 16;
const FEWEST_ROWS = 9;
const TURN_MS = 8000;
const MOST_BRACKET_MATCHES = 8;

/** @param {StandingRow} row */
const idOf = (row) => row.player;

/** @returns {Part} */
export function entrantCloud() {
  const [list, note] = [html('ul', { 'aria-label': _('Players') }), html('p')];
  const element = html('div', { class: 'cloud' }, list, note);
  const showNames = keyedList(list, 'li', idOf, (row, item) => {
    redraw(item, row.name, () => [html('bdi', {}, row.name)]);
    item.classList.toggle('away', !row.online);
  });
  return {
    element,
    show({ status, players, entrants }) {
      element.hidden = status !== 'open';
      if (element.hidden) return;
      const more = entrants - players.length;
      showNames(players);
      write(note, more > 0 ? _('and %d more', more) : entrants === 0 ? _('Who will be the first?') : '');
      for (let size = element.clientHeight / 12; size > SMALLEST_NAME_PX; size *= SHRINK) {
        list.style.fontSize = `${size}px`;
        if (list.offsetHeight + note.offsetHeight <= element.clientHeight) break;
      }
    },
  };
}

/**
 * The rounds around the present one, if they are narrow enough to read.
 * @param {StandingsPage} standings
 * @returns {[first: number, last: number] | undefined}
 */
function bracketWindow(standings) {
  const { round, rounds = 1 } = standings;
  if (!standings.bracket?.length) return undefined;
  // The more boards there are, the less room they leave.
  const boards = boardsIn(standings, round);
  const columns = boards > MOST_BRACKET_MATCHES ? 1 : boards === MOST_BRACKET_MATCHES ? 2 : 3;
  let first = Math.max(Math.min(round, rounds - columns + 1), 1);
  while (boardsIn(standings, first) > MOST_BRACKET_MATCHES) first++;
  return first > round + 1 ? undefined : [first, Math.min(first + columns - 1, rounds)];
}

/**
 * @param {Following} following
 * @returns {Part}
 */
export function ladder(following) {
  const [list, tree] = [html('ol', { 'aria-label': _('Standings') }), html('div')];
  const element = html('div', { class: 'ladder' }, list, tree);
  const showRows = keyedList(list, 'li', idOf, ({ rank, name, points, status }, item) => {
    item.className = status === 'in' ? (points > 0 ? `rank-${rank}` : '') : 'away';
    redraw(item, [rank, name, points], () => [
      html('span', {}, points > 0 ? String(rank) : ''),
      html('bdi', {}, name),
      html('b', {}, score(points)),
    ]);
  });
  let [since, stage, turned] = [0, '', 0];
  const turns = () => Math.floor((performance.now() - since) / TURN_MS);

  /** @param {StandingsPage} standings */
  const show = (standings) => {
    const { status, players, round, playing } = standings;
    const rounds = bracketWindow(standings);
    // The leaders come first whenever a round, or the tournament, has just ended.
    const now = `${status}/${round}/${playing > 0}`;
    if (now !== stage) [stage, since] = [now, performance.now()];
    turned = turns();
    element.hidden = status === 'open';
    element.dataset.rounds = rounds ? String(rounds[1] - rounds[0] + 1) : '';
    [list.hidden, tree.hidden] = [Boolean(rounds), !rounds];
    redraw(tree, standings.bracket, () => [rounds && bracket(standings, ...rounds)]);
    const parts = Math.max(Math.ceil(players.length / MOST_ROWS), 1);
    const rows = Math.ceil(players.length / parts);
    const from = (turned % parts) * rows;
    list.style.setProperty('--rows', String(Math.max(rows, FEWEST_ROWS)));
    sliding(list, () => showRows(players.slice(from, from + rows)));
  };
  return {
    element,
    show,
    tick: () => turns() !== turned && following.standings && show(following.standings),
  };
}
