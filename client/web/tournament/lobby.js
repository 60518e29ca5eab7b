// Tournaments in the lobby: this browser's own, the public ones, and the way to run one.

import { html, redraw } from '../dom.js';
import { boardIcon } from '../lobby/board-icon.js';
import { poll } from '../net/poll.js';
import { tournamentPath } from '../routes.js';
import { dotted } from '../text/lists.js';
import { _ } from '../text/translate.js';
import { keyedList } from '../widgets/keyed-list.js';
import { settle } from '../widgets/settle.js';
import { button, linkButton } from './parts.js';
import { organised } from './saved.js';
import { formatName, playersName, stageName } from './words.js';

/** @import { App } from '../app.js' */
/** @import { TournamentSummary } from '../net/protocol.js' */
/** @typedef {{code: string, name: string, own: boolean, summary?: TournamentSummary}} Row */

const REFRESH_MS = 5000;
const FIRST_ROWS = 5;

/** @param {Row} row */
function content({ code, name, own, summary }) {
  const mayEnter = !own && summary?.takes_entries;
  const label = mayEnter ? _('Join') : _('Open');
  const attributes = {
    'class': `button small ${mayEnter ? 'primary' : ''}`,
    'href': tournamentPath(code),
    'aria-label': `${label}: ${name}, ${code}`,
  };
  const details =
    summary && dotted(formatName(summary.format), stageName(summary), playersName(summary.entrants));
  return [
    summary && boardIcon(summary.rules),
    html('div', {}, html('strong', { dir: 'auto' }, name), html('small', {}, dotted(details, code))),
    html('a', attributes, label),
  ];
}

/**
 * Those that are on come first, and among them this browser's own.
 * @param {TournamentSummary[]} entered
 * @param {TournamentSummary[]} listed
 * @returns {Row[]}
 */
function rowsOf(entered, listed) {
  const run = organised();
  const summaries = new Map([...entered, ...listed].map((summary) => [summary.tournament, summary]));
  const own = new Set([...entered.map(({ tournament }) => tournament), ...Object.keys(run).reverse()]);
  const rows = [...new Set([...own, ...summaries.keys()])].map((code) => {
    const summary = summaries.get(code);
    return { code, name: summary?.name ?? run[code].name ?? code, own: own.has(code), summary };
  });
  const lateness = (/** @type {Row} */ { summary }) =>
    summary ? (summary.status === 'finished' ? 2 : 0) : 1;
  return rows.sort((one, another) => lateness(one) - lateness(another));
}

/**
 * @param {App} app
 * @param {AbortSignal} signal
 */
export function tournamentList({ link }, signal) {
  const list = html('ul', { class: 'rooms' });
  const showRows = keyedList(
    list,
    'li',
    (/** @type {Row} */ row) => row.code,
    (row, item) => redraw(item, row, () => content(row)),
  );
  let [rows, most, order] = [/** @type {Row[]} */ ([]), FIRST_ROWS, ''];
  const show = () => {
    const codes = rows.map(({ code }) => code).join();
    // A finger on its way to a place meant the row that was there.
    if (order && codes !== order) settle(list);
    order = codes;
    showRows(rows.slice(0, most));
    more.hidden = rows.length <= most;
  };
  const more = button(_('Show more'), () => {
    most = Infinity;
    show();
    list.querySelectorAll('a')[FIRST_ROWS]?.focus();
  });
  const refresh = async () => {
    const listed = await link.unhurried('tournaments', {}, signal);
    const entered = link.welcome?.player
      ? await link.unhurried('tournaments', { mine: true }, signal)
      : undefined;
    rows = rowsOf(entered?.tournaments ?? [], listed.tournaments);
    show();
  };
  poll(link, REFRESH_MS, refresh, signal);
  show();
  const heading = html(
    'div',
    { class: 'heading' },
    html('h2', {}, _('Tournaments')),
    linkButton(_('Run a tournament'), '/t'),
  );
  return html('section', { class: 'card' }, heading, list, more);
}
