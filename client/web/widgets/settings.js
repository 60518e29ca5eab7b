// The settings, and the list of keys.

import { html } from '../dom.js';
import { CHOICES, prefer, preferred } from '../preferences.js';
import { say } from '../text/say.js';
import { openDialog } from './dialog.js';
import { choice } from './fields.js';

const KEYS = /** @type {const} */ ([
  [['←', '↑', '↓', '→', 'h', 'j', 'k', 'l'], 'keys.arrows'],
  [['Enter'], 'keys.enter'],
  [['1–9'], 'keys.digits'],
  [['Home', 'End'], 'keys.ends'],
  [['Tab'], 'keys.tab'],
  [['?'], 'keys.help'],
]);

export function openKeys() {
  const rows = KEYS.flatMap(([keys, phrase]) => [
    html('dt', {}, ...keys.map((key) => html('kbd', {}, key))),
    html('dd', {}, say(phrase)),
  ]);
  openDialog(say('keys.title'), html('dl', { class: 'keys' }, ...rows));
}

/** @param {keyof typeof CHOICES} key */
function setting(key) {
  const face = (/** @type {string} */ value) =>
    key === 'theme' &&
    html('img', { src: value === 'classic' ? '/art/icon.svg' : '/art/guajolotero.svg', alt: '' });
  return choice(
    say(`settings.${key}`),
    key,
    preferred(key),
    CHOICES[key].map((value) => [value, face(value), say(`choice.${value}`)]),
  );
}

/** @param {() => void} apply draws the page again, which closes every dialog */
export function openSettings(apply) {
  const change = (/** @type {{target: HTMLInputElement}} */ { target: { name, value } }) => {
    prefer(/** @type {keyof typeof CHOICES} */ (name), value);
    apply();
    /** @type {HTMLElement | null} */ (
      openSettings(apply).querySelector(`input[name=${name}]:checked`)
    )?.focus();
  };
  return openDialog(
    say('settings.title'),
    html(
      'div',
      { class: 'stack', change },
      setting('theme'),
      setting('scheme'),
      setting('language'),
      setting('bell'),
    ),
    html('div', { class: 'buttons with-keyboard' }, html('button', { click: openKeys }, say('keys.title'))),
  );
}
