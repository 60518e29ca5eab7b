// The organiser's buttons. The server says which apply.

import { html } from '../dom.js';
import { asRefusal } from '../net/refusal.js';
import { refusalSentence } from '../text/refusals.js';
import { N_, _ } from '../text/translate.js';
import { ask } from '../widgets/dialog.js';
import { toastRefusal } from '../widgets/notices.js';
import { settle } from '../widgets/settle.js';
import { button, drawnPart } from './parts.js';
import { reclaimCode } from './words.js';

/** @import { DirectAction, DirectRequest } from '../net/protocol.js' */
/** @import { Following } from './following.js' */

/** @typedef {[action: DirectAction, label: string][]} Controls */

/** @type {Controls} */
export const PACE = [
  ['start', N_('Start the tournament')],
  ['next', N_('Next round now')],
  ['resume', N_('Carry on')],
  ['pause', N_('Pause')],
  ['finish', N_('Finish')],
];

/** @type {Controls} */
export const SETTINGS = [
  ['manual', N_('Start each round myself')],
  ['auto', N_('Let rounds start by themselves')],
  ['chat_on', N_('Let the players chat')],
  ['chat_off', N_('Stop the chat')],
];

/**
 * Acts from a dialog, which closes unless there is a refusal to show in it.
 * @param {HTMLElement} origin
 * @param {Following} following
 * @param {Omit<DirectRequest, 'tournament' | 'token'>} fields
 */
export async function directFrom(origin, following, fields) {
  origin.querySelector('.complaint')?.remove();
  try {
    await following.direct(fields);
    origin.closest('dialog')?.close();
  } catch (error) {
    origin.append(html('p', { class: 'complaint', role: 'alert' }, refusalSentence(asRefusal(error))));
  }
}

/**
 * @param {Following} following
 * @param {DirectAction} action
 */
function press(following, action) {
  const send = () => following.direct({ action }).catch(toastRefusal);
  if (action !== 'finish') {
    send();
    return;
  }
  ask(following, () => {
    if (!following.may('finish')) return undefined;
    return {
      title: _('Finish the tournament now?'),
      details: [
        Boolean(following.standings?.playing) && _('The matches that are on are called off.'),
        following.standings?.status === 'open'
          ? _('It has not started, so it ends with no games. This cannot be undone.')
          : _('The standings become final. This cannot be undone.'),
      ],
      answers: [[_('Finish'), send]],
    };
  });
}

/**
 * @param {Following} following
 * @param {Controls} controls
 */
export function controlRow(following, controls) {
  const element = html('div', { class: 'buttons' });
  return drawnPart(
    element,
    () => controls.filter(([action]) => following.may(action)),
    (allowed) => {
      // A finger on its way to this place meant the button that was there.
      settle(element);
      return allowed.map(([action, label]) =>
        button(
          _(label),
          () => press(following, action),
          ['start', 'next', 'resume'].includes(action) ? 'primary' : 'small',
        ),
      );
    },
  );
}

/**
 * Those who have lost their key, and ask for their place.
 * @param {Following} following
 */
export const reclaimList = (following) =>
  drawnPart(
    html('div', { 'class': 'reclaims', 'aria-live': 'polite' }),
    ({ reclaims }) => following.may('reinstate') && Boolean(reclaims?.length) && reclaims,
    (reclaims) =>
      reclaims.map(({ player, name, successor }) =>
        html(
          'div',
          { class: 'card prompt' },
          html(
            'p',
            {},
            _('Someone asks for the place of %s. Their screen shows %s.', name, reclaimCode(successor)),
          ),
          button(_('Put %s back', name), () =>
            following.direct({ action: 'reinstate', player, successor }).catch(toastRefusal),
          ),
        ),
      ),
  );
