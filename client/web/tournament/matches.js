// Matches: this round's as a list, and any one in a dialog, where the organiser can rule on it.

import { html, redraw, write } from '../dom.js';
import { MARKS } from '../net/protocol.js';
import { reviewPath, roomPath } from '../routes.js';
import { dotted } from '../text/lists.js';
import { _ } from '../text/translate.js';
import { openDialog } from '../widgets/dialog.js';
import { choice, form } from '../widgets/fields.js';
import { keyedList } from '../widgets/keyed-list.js';
import { directFrom } from './controls.js';
import { buttons, linkButton } from './parts.js';
import { pairingSentence, roundName, score, sideName } from './words.js';

/** @import { PairingReport } from '../net/protocol.js' */
/** @import { Following } from './following.js' */

/** @param {PairingReport} pairing */
export const matchName = ({ x_name: x, o_name: o }) => (o ? _('%s against %s', x, o) : x);

/** @param {PairingReport} pairing */
const scoreLine = (pairing) => pairing.o && `${score(pairing.x_score)}–${score(pairing.o_score)}`;

/** @param {PairingReport} pairing */
export const reviewLinks = ({ room, games }) =>
  [...games].flatMap((outcome, index) =>
    room && outcome !== '-' ? [linkButton(_('Review game %d', index + 1), reviewPath(room, index + 1))] : [],
  );

/**
 * @param {Following} following
 * @param {PairingReport} pairing
 */
function rulingForm(following, pairing) {
  const { room, round, x, result } = pairing;
  /** @type {[string, string][]} */
  const sides = MARKS.filter((mark) => pairing[mark]).map((mark) => [mark, sideName(pairing, mark)]);
  /** @type {[string, string][]} */
  const shared = pairing.o && following.standings?.format !== 'knockout' ? [['draw', _('Half each')]] : [];
  const submit = () => {
    const winner = String(new FormData(element).get('winner'));
    directFrom(element, following, {
      action: 'adjudicate',
      winner,
      ...(room ? { room } : { round, player: x }),
    });
  };
  const element = form(
    { class: 'stack' },
    submit,
    choice(_('Who gets the point'), 'winner', result ?? '', [...sides, ...shared, ['none', _('Nobody')]]),
    html('button', { class: 'primary' }, result ? _('Correct the result') : _('End the match so')),
  );
  return element;
}

/**
 * @param {Following} following
 * @param {PairingReport} pairing
 */
export function openMatch(following, pairing) {
  const { standings } = following;
  openDialog(
    matchName(pairing),
    html(
      'p',
      { class: 'quiet' },
      dotted(standings && roundName(standings, pairing.round), scoreLine(pairing)),
    ),
    html('p', {}, pairingSentence(pairing) || _('This match is being played.')),
    buttons(
      pairing.room && !pairing.result && linkButton(_('Watch'), roomPath(pairing.room)),
      ...reviewLinks(pairing),
    ),
    following.may('adjudicate') && rulingForm(following, pairing),
  );
}

/**
 * @param {Following} following
 * @param {PairingReport} pairing
 */
function matchRow(following, pairing) {
  const { room, result } = pairing;
  const name = matchName(pairing);
  const named = (/** @type {string} */ label) => ({
    'class': 'button small',
    'aria-label': `${label}: ${name}`,
  });
  const label = following.may('adjudicate') ? _('Result') : result && pairing.games && _('Review');
  return [
    html(
      'div',
      {},
      html('strong', {}, name),
      html('small', {}, dotted(scoreLine(pairing), pairingSentence(pairing) || _('Playing'))),
    ),
    room && !result && html('a', { ...named(_('Watch')), href: roomPath(room) }, _('Watch')),
    label && html('button', { ...named(label), click: () => openMatch(following, pairing) }, label),
  ];
}

/**
 * @param {Following} following
 * @returns {import('./parts.js').Part}
 */
export function matchList(following) {
  const [title, list] = [html('h2'), html('ul', { class: 'rooms' })];
  const element = html('section', { class: 'card' }, title, list);
  const showRows = keyedList(
    list,
    'li',
    (/** @type {PairingReport} */ { round, board, x }) => `${round}/${board}/${x}`,
    (pairing, row) => redraw(row, [pairing, following.may('adjudicate')], () => matchRow(following, pairing)),
  );
  return {
    element,
    show(standings) {
      const all = [...standings.pairings, ...(standings.unplayed ?? [])];
      element.hidden = all.length === 0 || standings.status === 'finished';
      write(title, roundName(standings, standings.round));
      showRows(all);
    },
  };
}
