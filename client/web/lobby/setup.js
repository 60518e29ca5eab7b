// The dialog that sets a game up. It remembers the last choices, so the next game is one tap.

import { markIcon } from '../board/marks.js';
import { html, write } from '../dom.js';
import { LEVELS, MARKS } from '../net/protocol.js';
import { load, save } from '../storage.js';
import { rulesInWords, rulesName, timeControlName } from '../text/phrases.js';
import { say } from '../text/say.js';
import { openDialog } from '../widgets/dialog.js';
import { choice, field, form } from '../widgets/fields.js';
import { boardIcon } from './board-icon.js';

/** @import { App } from '../app.js' */
/** @typedef {typeof MODES[number]} Mode */
/** @typedef {Record<string, string>} Choices the form's fields by name */

export const MODES = /** @type {const} */ (['computer', 'friend', 'quick', 'hotseat']);

const BOARDS = ['classic', 'misere', 'ultimate', 'ultimate-count', 'gomoku'];
const CLOCKS = ['1+0', '3+2', '10+5'];
const SIDE = { min: 3, max: 19 };
const DEFAULTS = { width: '4', height: '4', run: '4', level: 'medium', minutes: '5', increment: '0' };

/** @param {Choices} choices */
const rulesOf = ({ rules, width, height, run }) =>
  rules === 'custom' ? `${Number(width)}x${Number(height)}k${Number(run)}` : rules;

/** @param {Choices} choices */
function clockOf({ clock, minutes, increment }) {
  if (!clock) return undefined;
  const [base, added] = (clock === 'custom' ? [minutes, increment] : clock.split('+')).map(Number);
  return { initial_ms: Math.round(base * 60000), increment_ms: added * 1000 };
}

/**
 * The fields of the `seek` or `create` request.
 * @param {Mode} mode
 * @param {Choices} choices
 */
function requestOf(mode, choices) {
  const game = { rules: rulesOf(choices), clock: clockOf(choices) };
  if (mode === 'quick') return game;
  return {
    ...game,
    mark: choices.mark,
    first: choices.first || undefined,
    private: Boolean(choices.private),
    ...(mode === 'computer' && { computer: choices.level }),
    ...(mode === 'hotseat' && { hotseat: true, opponent: choices.opponent.trim() || say('setup.second') }),
  };
}

/**
 * Numbers that count only while their choice is "custom".
 * @param {string} owner that choice's name
 * @param {Choices} last
 * @param {[name: string, label: string, limits: Record<string, string | number>][]} numbers
 */
function customNumbers(owner, last, numbers) {
  const fields = numbers.map(([name, label, limits]) =>
    field(label, html('input', { type: 'number', name, value: last[name], required: true, ...limits })),
  );
  return html('fieldset', { 'class': 'numbers', 'data-owner': owner }, ...fields);
}

/** @param {Choices} last */
function boardFields(last) {
  return [
    choice(
      say('setup.board'),
      'rules',
      last.rules,
      [...BOARDS, 'custom'].map((rules) => [
        rules,
        boardIcon(rules),
        rules === 'custom' ? say('setup.custom') : rulesName(rules),
      ]),
    ),
    customNumbers('rules', last, [
      ['width', say('setup.width'), SIDE],
      ['height', say('setup.height'), SIDE],
      ['run', say('setup.run'), SIDE],
    ]),
  ];
}

/** @param {Choices} last */
function clockFields(last) {
  /** @type {[string, string | undefined][]} */
  const presets = CLOCKS.map((clock) => [clock, timeControlName(clockOf({ clock }))]);
  return [
    choice(say('setup.clock'), 'clock', last.clock, [
      ['', say('setup.untimed')],
      ...presets,
      ['custom', say('setup.otherClock')],
    ]),
    customNumbers('clock', last, [
      ['minutes', say('setup.minutes'), { min: 0.05, max: 10080, step: 'any' }],
      ['increment', say('setup.increment'), { min: 0, max: 86400 }],
    ]),
  ];
}

/** @param {Choices} last */
function roomFields(last) {
  const marks = () => MARKS.map((mark) => /** @type {[string, Node]} */ ([mark, markIcon(mark)]));
  return html(
    'details',
    { open: Boolean(last.clock || last.first || last.private || last.mark === 'o') },
    html('summary', {}, say('setup.more')),
    html(
      'div',
      { class: 'stack' },
      html(
        'div',
        { class: 'sides' },
        choice(say('setup.mark'), 'mark', last.mark, marks()),
        choice(say('setup.first'), 'first', last.first, [['', say('setup.alternate')], ...marks()]),
      ),
      ...clockFields(last),
      html(
        'label',
        { class: 'check' },
        html('input', { type: 'checkbox', name: 'private', checked: Boolean(last.private) }),
        say('setup.private'),
      ),
    ),
  );
}

/** @param {string} chosen */
const levelChoice = (chosen) =>
  choice(
    say('setup.level'),
    'level',
    chosen,
    LEVELS.map((level) => [level, say(`level.${level}`)]),
  );

/**
 * @param {HTMLFormElement} element
 * @returns {Choices}
 */
const choicesIn = (element) =>
  Object.fromEntries([...new FormData(element)].map(([name, value]) => [name, String(value)]));

/**
 * Shows the numbers that the choices call for, and the chosen board's rules.
 * @param {HTMLFormElement} element
 * @param {HTMLElement} about
 */
function follow(element, about) {
  for (const numbers of element.querySelectorAll('fieldset')) {
    const { owner } = numbers.dataset;
    if (owner) numbers.hidden = numbers.disabled = choicesIn(element)[owner] !== 'custom';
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
 * @param {App} app
 * @param {Mode} mode
 */
export function openSetup(app, mode) {
  /** @type {Choices} */
  const last = { ...DEFAULTS, ...load('localStorage', `setup.${mode}`) };
  const about = html('p', { 'class': 'about', 'aria-live': 'polite' });
  const start = () => {
    const choices = choicesIn(element);
    save('localStorage', `setup.${mode}`, choices);
    dialog.close();
    app.enter(mode === 'quick' ? 'seek' : 'create', requestOf(mode, choices));
  };
  const element = form(
    { class: 'stack', input: () => follow(element, about) },
    start,
    ...boardFields(last),
    about,
    mode === 'computer' && levelChoice(last.level),
    mode === 'hotseat' &&
      field(
        say('setup.opponent'),
        html('input', {
          name: 'opponent',
          value: last.opponent,
          placeholder: say('setup.second'),
          maxlength: app.link.welcome?.limits.name_length,
          dir: 'auto',
        }),
      ),
    ...(mode === 'quick' ? clockFields(last) : [roomFields(last)]),
    html('div', { class: 'start' }, html('button', { class: 'primary' }, say(`start.${mode}`))),
  );
  follow(element, about);
  const dialog = openDialog(say(`mode.${mode}`), element);
  /** @type {HTMLElement | null} */ (element.querySelector(':checked'))?.focus();
}
