// What the host does besides the lists: announcing, finding a player who is offline, and exporting.

import { html, set, write } from '../dom.js';
import { MAX_CHAT_LENGTH } from '../net/protocol.js';
import { routeOf } from '../routes.js';
import { _ } from '../text/translate.js';
import { cleaned, codePoints } from '../text/typed.js';
import { saveCsv } from '../widgets/download.js';
import { field, form } from '../widgets/fields.js';
import { toast, toastRefusal } from '../widgets/notices.js';
import { openPerson } from './person.js';

/** @import { Desk } from './panel.js' */

/**
 * A field with its button. It does one thing at a time, and a refusal leaves what was typed.
 * @param {string} label
 * @param {HTMLInputElement} input
 * @param {string} verb
 * @param {(text: string) => Promise<unknown>} send
 */
function oneLineForm(label, input, verb, send) {
  let busy = false;
  const submit = async () => {
    const text = cleaned(input.value);
    if (!text) input.focus();
    if (!text || busy) return;
    busy = true;
    await send(text).catch(toastRefusal);
    busy = false;
  };
  return form({ class: 'one-line' }, submit, field(label, input), html('button', {}, verb));
}

/**
 * @param {Desk} desk
 * @param {{chat?: string}} drafts
 */
export function announceForm({ host }, drafts) {
  const input = html('input', { dir: 'auto', autocomplete: 'off', value: drafts.chat });
  const check = () => {
    drafts.chat = input.value;
    const isLong = codePoints(cleaned(input.value)) > MAX_CHAT_LENGTH;
    input.setCustomValidity(isLong ? _('An announcement has at most %d characters.', MAX_CHAT_LENGTH) : '');
  };
  input.addEventListener('input', check);
  check();
  return oneLineForm(_('Tell everyone'), input, _('Announce'), async (text) => {
    await host.act('announce', { text });
    if (cleaned(input.value) === text) drafts.chat = input.value = '';
  });
}

/** @param {Desk} desk */
export function findForm(desk) {
  const input = html('input', {
    autocomplete: 'off',
    autocapitalize: 'off',
    placeholder: _('Paste its link'),
  });
  return oneLineForm(_("A player's page"), input, _('Find'), async (text) => {
    const route = routeOf(`/p/${text.split('/p/').at(-1)}`);
    if (route.view !== 'profile') return toast(_("That is not the link of a player's page."));
    const { player, name } = await desk.link.request('profile', { player: route.player });
    return openPerson(desk, { target: player, player, name, connections: [] });
  });
}

/**
 * @param {Desk} desk
 * @param {AbortSignal} signal
 */
export function exportButton({ host }, signal) {
  const label = _('Save all games as CSV');
  const click = async () => {
    if (button.hasAttribute('aria-disabled')) return;
    let bytes = 0;
    const readPage = async (/** @type {string | undefined} */ after) => {
      write(button, _('Reading the games: %d kB', Math.ceil(bytes / 1000)));
      const page = await host.read('export', after, signal);
      bytes += new Blob([page.csv ?? '']).size;
      return page;
    };
    set(button, { 'aria-disabled': 'true' });
    await saveCsv('gato-games.csv', readPage, signal);
    set(button, { 'aria-disabled': false });
    write(button, label);
  };
  const button = html('button', { click }, label);
  return button;
}
