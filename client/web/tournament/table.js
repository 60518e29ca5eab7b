// The standings as a table, a page at a time.

import { html, redraw, write } from '../dom.js';
import { dotted } from '../text/lists.js';
import { N_, _ } from '../text/translate.js';
import { keyedList } from '../widgets/keyed-list.js';
import { openEntrant } from './desk.js';
import { button, buttons, drawnPart } from './parts.js';
import { entrantNote, playersName, score } from './words.js';

/** @import { StandingRow, StandingsPage } from '../net/protocol.js' */
/** @import { Following } from './following.js' */
/** @typedef {'points' | 'buchholz' | 'sonneborn_berger' | 'game_points'} Figure */

/** @type {[figure: Figure, heading: string, meaning?: string][]} in the order in which they decide */
const COLUMNS = [
  ['points', N_('Points')],
  ['buchholz', 'Bh', N_('Bh (Buchholz): the points of your opponents.')],
  ['sonneborn_berger', 'SB', N_('SB (Sonneborn-Berger): the points of those you beat, and half for a tie.')],
  ['game_points', N_('Games'), N_('Games: 1 for each game won, and half for a tie.')],
];

/** @param {StandingsPage} standings */
const columnsOf = ({ status, players }) =>
  status === 'open' ? [] : COLUMNS.filter(([figure]) => players[0]?.[figure] !== undefined);

/**
 * @param {Following} following
 * @param {StandingRow} row
 * @param {StandingsPage} standings
 */
function cells(following, row, standings) {
  const away = standings.status !== 'finished' && row.status === 'in' && !row.online && _('offline');
  const click = () => openEntrant(following, row);
  const name = following.may('rename')
    ? html('button', { 'class': 'plain', 'aria-label': _('Rename or remove %s', row.name), click }, row.name)
    : html('bdi', {}, row.name);
  return [
    standings.status !== 'open' && html('td', {}, String(row.rank)),
    html('th', { scope: 'row' }, name, html('small', {}, dotted(entrantNote(row), away))),
    ...columnsOf(standings).map(([figure]) => html('td', { class: figure }, score(row[figure] ?? 0))),
  ];
}

/** @param {Following} following */
const pager = (following) =>
  drawnPart(
    buttons(),
    ({ page, pages }) => pages > 1 && { page, pages },
    ({ page, pages }) => [
      page > 1 && button(_('Previous page'), () => following.turnTo(page - 1)),
      html('small', {}, _('Page %d of %d', page, pages)),
      page < pages && button(_('Next page'), () => following.turnTo(page + 1)),
    ],
  );

/** @param {StandingsPage} standings */
function tieBreaks(standings) {
  const meanings = columnsOf(standings).flatMap(([, , meaning]) => (meaning ? [_(meaning)] : []));
  const summary = html('summary', {}, _('How equal points are ordered'));
  // A knockout ranks by the round that was reached.
  const breaksTies = meanings.length > 0 && standings.format !== 'knockout';
  return breaksTies && html('details', {}, summary, ...meanings.map((text) => html('p', {}, text)));
}

/**
 * @param {Following} following
 * @returns {import('./parts.js').Part}
 */
export function standingsTable(following) {
  const [title, head, body, notes] = [html('h2'), html('tr'), html('tbody'), html('div', { class: 'quiet' })];
  const table = html('table', { class: 'standings' }, html('thead', {}, head), body);
  const pages = pager(following);
  const showRows = keyedList(
    body,
    'tr',
    (/** @type {StandingRow} */ row) => row.player,
    (row, element) => {
      const standings = /** @type {StandingsPage} */ (following.standings);
      element.classList.toggle('own', row.player === following.place?.standing?.player);
      redraw(element, [row, standings.status, following.may('rename')], () =>
        cells(following, row, standings),
      );
    },
  );
  return {
    element: html('section', { class: 'card' }, title, table, pages.element, notes),
    show(standings) {
      const [open, columns] = [standings.status === 'open', columnsOf(standings)];
      write(title, open ? playersName(standings.entrants) : _('Standings'));
      table.hidden = standings.entrants === 0;
      table.classList.toggle('entrants', open);
      redraw(head, [open, columns], () => [
        !open && html('th', { 'scope': 'col', 'aria-label': _('Place') }, '#'),
        html('th', { scope: 'col', class: 'name' }, _('Name')),
        ...columns.map(([, heading]) => html('th', { scope: 'col' }, _(heading))),
      ]);
      showRows(standings.players);
      pages.show(standings);
      redraw(notes, columns, () => [tieBreaks(standings)]);
    },
  };
}
