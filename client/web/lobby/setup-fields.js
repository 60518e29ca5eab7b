// The fields of the dialog that sets a game up.

import { markIcon } from '../board/marks.js';
import { html, write } from '../dom.js';
import { MARKS, MAX_CLOCK_MS, MAX_DAYS, MAX_INCREMENT_MS, MAX_SIDE, MIN_SIDE } from '../net/protocol.js';
import { RULES_NAMES, SECOND_PLAYER, rulesInWords, rulesName } from '../text/names.js';
import { timeControlName } from '../text/time.js';
import { _ } from '../text/translate.js';
import { checkbox, choice, field } from '../widgets/fields.js';
import { nameInput } from '../widgets/name.js';
import { boardIcon } from './board-icon.js';

/** @import { Choices, Mode } from './setup.js' */

const CLOCKS = ['1+0', '3+2', '10+5'];
const SIDE = { min: MIN_SIDE, max: MAX_SIDE };

/** @param {Choices} choices */
export const rulesOf = ({ rules, width, height, run }) =>
  rules === 'custom' ? `${Number(width)}x${Number(height)}k${Number(run)}` : rules;

/** @param {Choices} choices */
export function clockOf({ clock, minutes, increment }) {
  if (!clock || clock === 'days') return undefined;
  const [base, added] = (clock === 'custom' ? [minutes, increment] : clock.split('+')).map(Number);
  return { initial_ms: Math.round(base * 60000), increment_ms: added * 1000 };
}

/**
 * Numbers that count only while a choice has a certain value.
 * @param {[choice: string, value: string]} when
 * @param {Choices} last
 * @param {[name: string, label: string, limits: Record<string, string | number>][]} numbers
 */
function customNumbers([owner, value], last, numbers) {
  const fields = numbers.map(([name, label, limits]) =>
    field(label, html('input', { type: 'number', name, value: last[name], required: true, ...limits })),
  );
  return html('fieldset', { 'class': 'numbers', 'data-owner': owner, 'data-value': value }, ...fields);
}

/** @param {Choices} last */
export function boardFields(last) {
  return [
    choice(
      _('Board'),
      'rules',
      last.rules,
      [...Object.keys(RULES_NAMES), 'custom'].map((rules) => [
        rules,
        boardIcon(rules),
        rules === 'custom' ? _('Your own size') : rulesName(rules),
      ]),
    ),
    customNumbers(['rules', 'custom'], last, [
      ['width', _('Columns'), SIDE],
      ['height', _('Rows'), SIDE],
      ['run', _('In a row'), SIDE],
    ]),
  ];
}

/**
 * @param {Choices} last
 * @param {boolean} mayBeSlow
 */
export function clockFields(last, mayBeSlow) {
  /** @type {[string, string][]} */
  const slow = mayBeSlow ? [['days', _('Slow game')]] : [];
  /** @type {[string, string | undefined][]} */
  const presets = CLOCKS.map((clock) => [clock, timeControlName(clockOf({ clock }))]);
  return [
    choice(_('Clock'), 'clock', last.clock, [
      ['', _('No clock')],
      ...presets,
      ['custom', _('Other')],
      ...slow,
    ]),
    customNumbers(['clock', 'days'], last, [['days', _('Days a move'), { min: 1, max: MAX_DAYS }]]),
    customNumbers(['clock', 'custom'], last, [
      ['minutes', _('Minutes each'), { min: 0.05, max: MAX_CLOCK_MS / 60000, step: 'any' }],
      ['increment', _('Seconds a move'), { min: 0, max: MAX_INCREMENT_MS / 1000 }],
    ]),
  ];
}

/**
 * @param {Mode} mode
 * @param {Choices} last
 */
function roomFields(mode, last) {
  const marks = () => MARKS.map((mark) => /** @type {[string, Node]} */ ([mark, markIcon(mark)]));
  return html(
    'details',
    { open: Boolean(last.clock || last.first || (mode !== 'friend' && last.private) || last.mark === 'o') },
    html('summary', {}, mode === 'friend' ? _('Marks and clock') : _('Marks, clock and privacy')),
    html(
      'div',
      { class: 'stack' },
      html(
        'div',
        { class: 'sides' },
        choice(_('You play'), 'mark', last.mark, marks()),
        choice(_('Who starts'), 'first', last.first, [['', _('Take turns')], ...marks()]),
      ),
      ...clockFields(last, mode === 'friend'),
      mode !== 'friend' &&
        checkbox(_('Private: keep it off the list and the wall'), 'private', Boolean(last.private)),
    ),
  );
}

/**
 * @param {HTMLFormElement} element
 * @returns {Choices}
 */
export const choicesIn = (element) =>
  Object.fromEntries([...new FormData(element)].map(([name, value]) => [name, String(value)]));

/**
 * Shows the numbers that the choices call for, and the chosen board's rules.
 * @param {HTMLFormElement} element
 * @param {HTMLElement} about
 */
export function followChoices(element, about) {
  for (const numbers of element.querySelectorAll('fieldset')) {
    const { owner, value } = numbers.dataset;
    if (owner) numbers.hidden = numbers.disabled = choicesIn(element)[owner] !== value;
    if (numbers.name === 'ratable') numbers.hidden = numbers.disabled = choicesIn(element).rules === 'custom';
  }
  const choices = choicesIn(element);
  element
    .querySelector('[name=run]')
    ?.setAttribute(
      'max',
      String(Math.max(SIDE.min, Number(choices.width) || 0, Number(choices.height) || 0)),
    );
  write(about, rulesInWords(rulesOf(choices)));
}

/**
 * @param {Mode} mode
 * @param {Choices} last
 */
export function modeFields(mode, last) {
  const rated = html(
    'fieldset',
    { name: 'ratable' },
    checkbox(_('Rated: no takebacks, and the result changes your rating'), 'rated', Boolean(last.rated)),
  );
  if (mode === 'quick') return [...clockFields(last, false), rated];
  return [
    mode === 'hotseat' &&
      field(
        _("The other player's name"),
        nameInput({ name: 'opponent', value: last.opponent, placeholder: _(SECOND_PLAYER) }),
      ),
    mode === 'friend' &&
      checkbox(_('Put it on the list and the wall, where anyone may join'), 'listed', Boolean(last.listed)),
    mode === 'friend' && rated,
    roomFields(mode, last),
  ];
}
