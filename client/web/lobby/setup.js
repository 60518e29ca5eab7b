// The dialog that sets a game up. It remembers the last choices, so the next game is one tap.

import { html } from '../dom.js';
import { MARKS } from '../net/protocol.js';
import { load, save } from '../saved/storage.js';
import { SECOND_PLAYER } from '../text/names.js';
import { N_, _ } from '../text/translate.js';
import { cleaned } from '../text/typed.js';
import { openDialog } from '../widgets/dialog.js';
import { form } from '../widgets/fields.js';
import { LevelField, opponentOf } from './level-field.js';
import {
  boardFields,
  choicesIn,
  clockFields,
  clockOf,
  followChoices,
  modeFields,
  rulesOf,
} from './setup-fields.js';

/** @import { App } from '../app.js' */
/** @import { Child } from '../dom.js' */
/** @import { Membership } from '../net/membership.js' */
/** @import { CreateRequest, State } from '../net/protocol.js' */
/** @typedef {typeof MODES[number]['name']} Mode */
/** @typedef {Record<string, string>} Choices the form's fields by name */

export const MODES = /** @type {const} */ ([
  {
    name: 'computer',
    title: N_('Play the computer'),
    about: N_('Four levels, or ten strengths on the big boards'),
    start: N_('Play'),
  },
  {
    name: 'friend',
    title: N_('Invite a friend'),
    about: N_('Send one link. No account, no app'),
    start: N_('Get the link'),
  },
  {
    name: 'quick',
    title: N_('Quick match'),
    about: N_('Play whoever else is looking'),
    start: N_('Find a player'),
  },
  {
    name: 'hotseat',
    title: N_('Two players here'),
    about: N_('Take turns on this screen'),
    start: N_('Play'),
  },
]);

const DEFAULTS = {
  width: '4',
  height: '4',
  run: '4',
  level: 'medium',
  minutes: '5',
  increment: '0',
  days: '3',
};

/** @param {Choices} choices */
const gameOf = (choices) => ({
  rules: rulesOf(choices),
  clock: clockOf(choices),
  days: choices.clock === 'days' ? Number(choices.days) : undefined,
  rated: choices.rated ? true : undefined,
});

/**
 * @param {Mode} mode
 * @param {Choices} choices
 * @returns {CreateRequest}
 */
const roomOf = (mode, choices) => ({
  ...gameOf(choices),
  mark: MARKS.find((mark) => mark === choices.mark),
  first: MARKS.find((mark) => mark === choices.first),
  private: mode === 'friend' ? !choices.listed : Boolean(choices.private),
  ...opponentOf(choices.level),
  ...(mode === 'hotseat' && { hotseat: true, opponent: cleaned(choices.opponent) || SECOND_PLAYER }),
});

/**
 * @param {{name: string, title: string, start: string}} dialog `name` is where its choices are kept
 * @param {(last: Choices) => Child[]} fields those after the board's
 * @param {(choices: Choices) => unknown} begin
 * @param {(rules: string) => unknown} [followBoard] is told the board at first, and after each change
 */
function openChoices({ name, title, start }, fields, begin, followBoard) {
  /** @type {Choices} */
  const last = { ...DEFAULTS, ...load('localStorage', `setup.${name}`) };
  const about = html('p', { 'class': 'about', 'aria-live': 'polite' });
  const submit = () => {
    const choices = choicesIn(element);
    save('localStorage', `setup.${name}`, choices);
    dialog.close();
    begin(choices);
  };
  const follow = () => {
    followChoices(element, about);
    followBoard?.(rulesOf(choicesIn(element)));
  };
  const element = form(
    { class: 'stack', input: follow },
    submit,
    ...boardFields(last),
    about,
    ...fields(last),
    html('div', { class: 'start' }, html('button', { class: 'primary' }, _(start))),
  );
  follow();
  const dialog = openDialog(_(title), element);
  /** @type {HTMLElement | null} */ (element.querySelector(':checked'))?.focus();
  return dialog;
}

/**
 * @param {App} app
 * @param {typeof MODES[number]} mode
 */
export function openSetup({ seating, link }, mode) {
  /** @type {LevelField | undefined} */
  let level;
  const closed = new AbortController();
  const dialog = openChoices(
    mode,
    (last) => {
      level = mode.name === 'computer' ? new LevelField(link, last.level, closed.signal) : undefined;
      return [level?.element, ...modeFields(mode.name, last)];
    },
    (choices) =>
      mode.name === 'quick' ? seating.seek(gameOf(choices)) : seating.create(roomOf(mode.name, choices)),
    (rules) => level?.follow(rules),
  );
  dialog.addEventListener('close', () => closed.abort());
}

/**
 * Offers the same opponent another board or clock.
 * @param {Membership} member
 * @param {State} state of the game that is over
 */
export function openRematch(member, { position, players, hotseat }) {
  const betweenPeople = !hotseat && !MARKS.some((mark) => players[mark]?.computer);
  const dialog = openChoices(
    { name: 'rematch', title: N_('Another board'), start: N_('Play again') },
    (last) => clockFields(last, betweenPeople),
    (choices) => member.ask('rematch', { position, ...gameOf(choices) }),
  );
  const closed = new AbortController();
  dialog.addEventListener('close', () => closed.abort());
  member.on('change', () => member.latest?.position !== position && dialog.close(), closed.signal);
}
