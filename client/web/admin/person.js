// What the host can do about one person.

import { html } from '../dom.js';
import { dotted } from '../text/lists.js';
import { personName } from '../text/names.js';
import { _, ngettext } from '../text/translate.js';
import { cleaned } from '../text/typed.js';
import { shortId } from '../widgets/badges.js';
import { field, form } from '../widgets/fields.js';
import { nameInput } from '../widgets/name.js';
import { Panel, button, buttonRow } from './panel.js';

/** @import { Visitor } from '../net/protocol.js' */
/** @import { Desk } from './panel.js' */

/**
 * @typedef {object} Person
 * @property {string} target a player's id, or a guest's connection
 * @property {string} name
 * @property {Visitor[]} connections none for someone who was found by a seat or a link
 * @property {string} [player]
 * @property {boolean} [online]
 * @property {boolean} [host]
 * @property {boolean} [muted] if that is known
 */

/**
 * What tells two of one name apart.
 * @param {Person} person
 */
export const personDetails = ({ player, connections }) =>
  dotted(
    player ? shortId(player) : _('no key'),
    connections.some(({ bot }) => bot) && 'bot',
    ...new Set(connections.flatMap(({ rooms }) => rooms ?? [])),
    ...new Set(connections.map(({ address }) => address)),
  );

/**
 * @param {Panel} panel
 * @param {Person} person
 */
function askName(panel, { target }) {
  const input = nameInput({ autocomplete: 'off' });
  const submit = () => {
    const name = cleaned(input.value);
    if (name) panel.perform({ action: 'rename', fields: { target, name }, done: _('Renamed to %s.', name) });
    else input.focus();
  };
  panel.show(
    form(
      { class: 'stack' },
      submit,
      field(_('New name'), input),
      html('p', { class: 'quiet' }, _('They cannot change it back.')),
      html('button', { class: 'primary' }, _('Rename')),
    ),
  );
}

/**
 * @param {Panel} panel
 * @param {Person} person
 */
const confirmKick = (panel, { target, name }) =>
  panel.confirm(
    [_('They lose the games that they have open, and are disconnected. They can come back.')],
    _('Kick'),
    {
      action: 'kick',
      fields: { target },
      done: _('You kicked %s.', personName(name)),
    },
  );

/**
 * @param {Panel} panel
 * @param {Person} person
 */
const confirmBan = (panel, { target, name }) =>
  panel.confirm(
    [
      _('They lose all their games, and this player cannot come back until you lift the ban.'),
      _('They could still start as someone new. A password on the server keeps strangers out.'),
    ],
    _('Ban'),
    { action: 'ban', fields: { target }, done: _('You banned %s.', personName(name)) },
  );

/**
 * @param {Panel} panel
 * @param {Visitor} connection
 * @param {Person[]} everyone
 */
function confirmAddressBan(panel, { id, address }, everyone) {
  const there = everyone.filter(({ connections }) => connections.some((other) => other.address === address));
  const count = there.filter(({ host }) => !host).length;
  panel.closeOnReconnection();
  panel.retitle(_('Ban the address %s', address));
  panel.confirm(
    [
      _('This bans everyone at %s. A whole class, school or home often shares one address.', address),
      ngettext(
        '%d person is there now, and loses their open games.',
        '%d people are there now, and lose their open games.',
        count,
        count,
      ),
      count < there.length && _('The host is at that address too, and stays in.'),
    ],
    _('Ban everyone there'),
    { action: 'ban', fields: { target: id, address: true }, done: _('You banned the address %s.', address) },
  );
}

/**
 * @param {Panel} panel
 * @param {Person} person
 */
function chatButtons(panel, { target, name, muted }) {
  /** @type {(action: string, done: string) => () => unknown} */
  const perform = (action, done) => () => panel.perform({ action, fields: { target }, done });
  return [
    muted !== true && button(_('Turn chat off'), perform('mute', _('%s cannot chat now.', personName(name)))),
    muted !== false &&
      button(_('Turn chat on'), perform('unmute', _('%s can chat again.', personName(name)))),
  ];
}

/**
 * Folded away, so that nobody takes it for the ban of one person.
 * @param {Panel} panel
 * @param {Person} person
 * @param {Person[]} everyone
 */
function addressChoice(panel, { connections }, everyone) {
  const buttons = [...new Map(connections.map((each) => [each.address, each])).values()].map((connection) =>
    button(_('Ban the address %s', connection.address), () => confirmAddressBan(panel, connection, everyone)),
  );
  return (
    buttons.length > 0 &&
    html(
      'details',
      {},
      html('summary', {}, _('Their whole network')),
      html('div', { class: 'stack' }, ...buttons),
    )
  );
}

/**
 * @param {Desk} desk
 * @param {Person} person
 * @param {Person[]} everyone who is online
 */
export function openPerson(desk, person, everyone = []) {
  const { player, host, online } = person;
  const panel = new Panel(
    desk,
    personName(person.name),
    html('p', { class: 'quiet' }, personDetails(person)),
  );
  if (!player) panel.closeOnReconnection();
  panel.show(
    buttonRow(
      button(_('Rename'), () => askName(panel, person)),
      ...chatButtons(panel, person),
      !host && online && button(_('Kick'), () => confirmKick(panel, person)),
      !host && player && button(_('Ban'), () => confirmBan(panel, person)),
    ),
    !player &&
      html(
        'p',
        { class: 'quiet' },
        _('They have no key to ban, and what you change lasts until they reconnect.'),
      ),
    !host && addressChoice(panel, person, everyone),
  );
}
