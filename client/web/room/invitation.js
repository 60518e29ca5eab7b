// Both ends of an invitation, and the link that moves a seat.

import { html, redraw } from '../dom.js';
import { roomPath, withFragment } from '../routes.js';
import { serverPassword } from '../saved/player.js';
import { dotted } from '../text/lists.js';
import { pairing, playerName, rulesInWords, rulesName, termsName } from '../text/names.js';
import { _ } from '../text/translate.js';
import { badge } from '../widgets/badges.js';
import { openDialog } from '../widgets/dialog.js';
import { form } from '../widgets/fields.js';
import { scannableLinkField } from '../widgets/link-field.js';
import { ownNameField } from '../widgets/name.js';
import { leaveRoom } from './leaving.js';

/** @import { App } from '../app.js' */
/** @import { Membership } from '../net/membership.js' */
/** @import { State } from '../net/protocol.js' */

/** @param {Membership} member */
function roomLink({ link, room }) {
  const url = link.address(withFragment(roomPath(room), { password: serverPassword() }));
  return [
    scannableLinkField(_("The room's link"), url),
    html('p', {}, `${_('Or tell them the code:')} `, html('strong', { class: 'code' }, room)),
    html(
      'p',
      { class: 'quiet' },
      `${_('In a terminal:')} `,
      html('code', {}, url.includes('#') ? `gato join '${url}'` : `gato join ${url}`),
    ),
  ];
}

/**
 * @param {Membership} member who waits for someone invited
 * @param {State} state
 */
const invitation = (member, { days }) =>
  html(
    'section',
    { class: 'card' },
    html('h2', {}, _('Send this link to a friend')),
    Boolean(days) && html('p', {}, _('You may close this page. The game will be under Your games.')),
    ...roomLink(member),
  );

/**
 * @param {App} app
 * @param {Membership} member who waits for a quick match
 */
const seeking = (app, member) =>
  html(
    'section',
    { class: 'card' },
    html('h2', {}, _('Quick match')),
    html('p', {}, _('The next person who asks for the same board and clock joins you.')),
    html('button', { click: () => leaveRoom(app, member, false) }, _('Cancel')),
    html(
      'details',
      {},
      html('summary', {}, _('Invite a friend')),
      html('div', { class: 'stack' }, ...roomLink(member)),
    ),
  );

/**
 * Taking the free seat needs a tap, so that a chat app which runs the page for its preview takes none.
 * @param {App} app
 * @param {State} state
 * @param {HTMLElement[]} otherWays
 */
function doorstep(app, state, otherWays) {
  const { players, rules } = state;
  return form(
    { class: 'card doorstep' },
    () => app.seating.join(state),
    html('img', { src: '/art/cat.svg', alt: '' }),
    html('h2', {}, badge(players.x ?? players.o), _('%s waits for a player', pairing(players))),
    html('p', {}, html('strong', {}, `${dotted(rulesName(rules), termsName(state))}. `), rulesInWords(rules)),
    ownNameField(),
    html('button', { class: 'primary' }, _('Play')),
    ...otherWays,
  );
}

/**
 * What someone who holds no seat is offered.
 * @param {App} app
 * @param {Membership} member
 * @param {State} state
 */
function waysIn(app, member, state) {
  const ways = member.ownSeats.map(({ token, player }) =>
    html(
      'button',
      { type: 'button', class: 'small', click: () => member.take(token) },
      _('Continue here as %s', playerName(player)),
    ),
  );
  if (state.status === 'waiting') return doorstep(app, state, ways);
  const wall =
    history.state?.from === 'wall' &&
    html('a', { class: 'button small', href: '/wall' }, _('Back to the wall'));
  return (wall || ways.length > 0) && html('div', { class: 'buttons' }, wall, ...ways);
}

/**
 * @param {App} app
 * @param {Membership} member
 * @returns {import('./view.js').Part}
 */
export function welcomeCard(app, member) {
  const element = html('div', { class: 'welcome' });
  return {
    element,
    show(state) {
      const { seated } = member;
      const waiting = state.status === 'waiting';
      const card = () =>
        seated
          ? waiting && (state.seeking ? seeking(app, member) : invitation(member, state))
          : waysIn(app, member, state);
      if (redraw(element, [waiting, seated, seated || member.ownSeats.length], () => [card()]))
        scrollTo(0, 0);
    },
  };
}

/** @param {Membership} member */
export function openLinks(member) {
  const { link, room, token } = member;
  const seatLink =
    token &&
    html(
      'details',
      {},
      html('summary', {}, _('Move my seat to another device')),
      html(
        'div',
        { class: 'stack' },
        html('p', {}, _('Keep this one to yourself: whoever opens it plays as you.')),
        scannableLinkField(
          _('Your private seat link'),
          link.address(withFragment(roomPath(room), { token, password: serverPassword() })),
        ),
      ),
    );
  const about = html('p', {}, _('Whoever opens it can take a free seat, or watch.'));
  openDialog(_("The room's link"), about, ...roomLink(member), seatLink);
}
