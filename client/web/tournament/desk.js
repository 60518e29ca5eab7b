// The organiser's card on the tournament's page, and her dialogs. None of it is on the projector's view.

import { fill, html } from '../dom.js';
import { stagePath, tournamentPath, withFragment } from '../routes.js';
import { serverPassword } from '../saved/player.js';
import { _ } from '../text/translate.js';
import { cleaned } from '../text/typed.js';
import { ask, openDialog } from '../widgets/dialog.js';
import { field, form } from '../widgets/fields.js';
import { linkField } from '../widgets/link-field.js';
import { nameInput } from '../widgets/name.js';
import { toastRefusal } from '../widgets/notices.js';
import { qrCode } from '../widgets/qr.js';
import { PACE, SETTINGS, controlRow, directFrom, reclaimList } from './controls.js';
import { button, buttons, linkButton } from './parts.js';

/** @import { StandingRow } from '../net/protocol.js' */
/** @import { Following } from './following.js' */

/**
 * @param {Following} following
 * @param {string} [token] makes it the organiser's
 */
export const linkTo = ({ link, code }, token) =>
  link.address(withFragment(tournamentPath(code), { token, password: serverPassword() }));

/**
 * @param {Following} following
 * @param {AbortSignal} signal
 */
export function openInvitation(following, signal) {
  const [label, url] = [_("The tournament's link"), linkTo(following)];
  openDialog(
    label,
    qrCode(following.link, url, signal),
    linkField(label, url),
    html('p', {}, `${_('Or tell them the code:')} `, html('strong', { class: 'code' }, following.code)),
  );
}

/**
 * It takes a second press, since this screen may be the one on the projector.
 * @param {Following} following
 * @param {AbortSignal} signal
 */
function openPrivateLink(following, signal) {
  const [label, url] = [_('Your private link'), linkTo(following, following.token)];
  const reveal = () => {
    fill(secret, qrCode(following.link, url, signal), linkField(label, url));
    secret.querySelector('button')?.focus();
  };
  const secret = html(
    'div',
    { class: 'stack' },
    button(_('Nobody else can see this screen'), reveal, 'primary'),
  );
  const warning = _('Whoever opens this link can run the tournament. Never show it on the projector.');
  openDialog(label, html('p', {}, warning), secret);
}

/**
 * @param {Following} following
 * @param {StandingRow} row
 */
export function openEntrant(following, { player, name, status }) {
  const input = nameInput({ value: name, autocomplete: 'off' });
  const remove = () => {
    dialog.close();
    ask(undefined, () => ({
      title: _('Remove %s?', name),
      details: [_('They lose a match that they are playing, and cannot enter again.')],
      answers: [[_('Remove'), () => following.direct({ action: 'remove', player }).catch(toastRefusal)]],
    }));
  };
  const element = form(
    { class: 'stack' },
    () => directFrom(element, following, { action: 'rename', player, name: cleaned(input.value) || name }),
    field(_('Name'), input),
    buttons(
      html('button', { class: 'primary' }, _('Rename')),
      following.may('remove') && status !== 'removed' && button(_('Remove'), remove, ''),
    ),
  );
  const dialog = openDialog(name, element);
}

/**
 * @param {Following} following
 * @param {AbortSignal} signal
 * @returns {import('./parts.js').Part}
 */
export function deskCard(following, signal) {
  const parts = [reclaimList(following), controlRow(following, PACE), controlRow(following, SETTINGS)];
  const element = html(
    'section',
    { class: 'card organiser' },
    html('h2', {}, _('You run this tournament')),
    ...parts.map((part) => part.element),
    buttons(
      linkButton(_('Show on the projector'), stagePath(following.code)),
      button(_('Use another device'), () => openPrivateLink(following, signal)),
    ),
  );
  return {
    element,
    show(standings) {
      element.hidden = !following.token;
      for (const part of parts) part.show(standings);
    },
  };
}
