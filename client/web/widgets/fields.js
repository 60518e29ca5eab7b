// Labelled form fields.

import { html, write } from '../dom.js';
import { asRefusal } from '../net/link.js';
import { prefer, preferred } from '../preferences.js';
import { say } from '../text/say.js';
import { toast } from './notices.js';

/** @import { Attributes, Child } from '../dom.js' */
/** @import { Link } from '../net/link.js' */

const NAME_LENGTH = 24;

/** @param {Link} link */
const nameLength = (link) => link.welcome?.limits.name_length ?? NAME_LENGTH;

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export const field = (label, control) => html('label', { class: 'field' }, html('span', {}, label), control);

/**
 * Radio buttons that look like a row of tiles.
 * @param {string} legend
 * @param {string} name
 * @param {string} chosen
 * @param {[value: string, ...face: Child[]][]} options
 */
export function choice(legend, name, chosen, options) {
  const known = options.some(([value]) => value === chosen) ? chosen : options[0][0];
  const tiles = options.map(([value, ...face]) =>
    html(
      'label',
      {},
      html('input', { type: 'radio', name, value, checked: value === known }),
      html('span', {}, ...face),
    ),
  );
  return html('fieldset', { class: 'choice', name }, html('legend', {}, legend), html('div', {}, ...tiles));
}

/**
 * A form that the page handles itself.
 * @param {Attributes} attributes
 * @param {() => unknown} submit
 * @param {Child[]} children
 */
export function form(attributes, submit, ...children) {
  return html(
    'form',
    {
      ...attributes,
      submit: (event) => {
        event.preventDefault();
        submit();
      },
    },
    ...children,
  );
}

/** @param {Link} link */
export function nameField(link) {
  const input = html('input', {
    value: preferred('name'),
    placeholder: say('name.guest'),
    maxlength: nameLength(link),
    autocomplete: 'nickname',
    dir: 'auto',
    input: () => prefer('name', input.value.trim()),
  });
  return field(say('name.label'), input);
}

export const ownName = () => preferred('name') || say('name.guest');

/**
 * Tells the server the name as it now stands. A seat keeps the name that it was taken under.
 * @param {Link} link
 * @returns {Promise<boolean>} false if the server refuses the name
 */
export async function introduce(link) {
  try {
    await link.request('hello', { name: ownName() });
  } catch (error) {
    // Any other trouble also meets the request that follows, which reports it.
    if (asRefusal(error).code !== 'bad_request') return true;
    toast(say('name.refused', { count: nameLength(link) }));
    return false;
  }
  return true;
}

/**
 * The clipboard interface needs https or localhost, and a game on a LAN has neither.
 * @param {HTMLInputElement} input
 */
async function copy(input) {
  input.select();
  const copied = await navigator.clipboard?.writeText(input.value).then(
    () => true,
    () => false,
  );
  return copied || document.execCommand('copy');
}

/**
 * A link to pass on.
 * @param {string} label
 * @param {string} url
 */
export function linkField(label, url) {
  const input = html('input', {
    'readonly': true,
    'value': url,
    'aria-label': label,
    'focus': () => input.select(),
  });
  // Not a toast, which a dialog would cover.
  const outcome = html('small', { role: 'status' });
  const click = async () => write(outcome, say((await copy(input)) ? 'copy.done' : 'copy.manual'));
  // Sharing fails when the person thinks better of it, which needs no remark.
  const share = () => navigator.share({ url }).catch(() => undefined);
  return html(
    'div',
    { class: 'link-field' },
    input,
    html('button', { type: 'button', click }, say('copy')),
    'share' in navigator && html('button', { type: 'button', click: share }, say('share')),
    outcome,
  );
}
