// People's names: asking for one, and telling the server.

import { html } from '../dom.js';
import { poll } from '../net/poll.js';
import { MAX_NAME_LENGTH } from '../net/protocol.js';
import { asRefusal } from '../net/refusal.js';
import { prefer, preferred } from '../saved/preferences.js';
import { GUEST } from '../text/names.js';
import { _ } from '../text/translate.js';
import { cleaned, codePoints } from '../text/typed.js';
import { field } from './fields.js';
import { toast } from './notices.js';

/** @import { Attributes } from '../dom.js' */
/** @import { Link } from '../net/link.js' */

const CHECK_EVERY_MS = 3000;

const nameRule = () => _('A name has 1 to %d characters that can be seen.', MAX_NAME_LENGTH);

const ownName = () => cleaned(preferred('name')) || GUEST;

/** @param {Attributes} attributes */
export function nameInput(attributes) {
  const input = html('input', { dir: 'auto', ...attributes });
  const check = () =>
    input.setCustomValidity(codePoints(cleaned(input.value)) > MAX_NAME_LENGTH ? nameRule() : '');
  input.addEventListener('input', check);
  check();
  return input;
}

const ownNameInputs = () =>
  /** @type {NodeListOf<HTMLInputElement>} */ (document.querySelectorAll('input[autocomplete=nickname]'));

export function ownNameField() {
  const input = nameInput({ value: preferred('name'), placeholder: _(GUEST), autocomplete: 'nickname' });
  input.addEventListener('input', () => prefer('name', cleaned(input.value)));
  return field(_('Your name'), input);
}

/**
 * Keeps the server told of the name, which its host sees also of someone who holds no seat.
 * @param {Link} link
 */
export function keepIntroduced(link) {
  const tell = () => link.status === 'open' && sendName(link).catch(asRefusal);
  link.on('open', tell);
  addEventListener('change', tell);
}

/** @param {Link} link */
async function sendName(link) {
  const name = ownName();
  if ((link.welcome?.name ?? GUEST) === name) return;
  link.welcome = await link.request('hello', { name });
  if (lettersOf(link.welcome.name) !== lettersOf(name)) takeImposedName(link.welcome.name);
}

/**
 * The server does not tell of a rename by its host, so the page asks while it shows the name.
 * @param {Link} link
 * @param {AbortSignal} signal
 */
export function followRenaming(link, signal) {
  const check = async () => {
    if (!link.welcome || ownNameInputs().length === 0) return;
    const welcome = await link.unhurried('hello', {}, signal);
    // Deleting the player, here or on another device, also changes the name.
    if (welcome.name === link.welcome.name || welcome.player !== link.welcome.player) return;
    link.welcome = welcome;
    takeImposedName(welcome.name);
  };
  poll(link, CHECK_EVERY_MS, check, signal);
}

/** @param {string} name which the server may have spaced or composed otherwise */
const lettersOf = (name) => name.normalize().replace(/[^\p{L}\p{N}]/gu, '');

/** @param {string} name */
function takeImposedName(name) {
  prefer('name', name);
  for (const input of ownNameInputs()) input.value = name;
  toast(_('The host has named you %s.', name));
}

/**
 * Tells the server the name as it now stands. A seat keeps the name that it was taken under.
 * @param {Link} link
 * @returns {Promise<boolean>} false, after saying so, if the server refuses the name
 */
export async function introduce(link) {
  try {
    await sendName(link);
    return true;
  } catch (error) {
    if (asRefusal(error).code !== 'bad_request') throw error;
    toast(nameRule());
    return false;
  }
}
