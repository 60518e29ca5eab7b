// Both ends of an invitation, and the link that moves a seat.

import { html } from '../dom.js';
import { roomPath, seatPath } from '../routes.js';
import { pairing, rulesInWords, rulesName, timeControlName } from '../text/phrases.js';
import { dotted, say } from '../text/say.js';
import { openDialog } from '../widgets/dialog.js';
import { form, introduce, linkField, nameField } from '../widgets/fields.js';

/** @import { State } from '../net/protocol.js' */
/** @import { Visit } from '../net/visit.js' */

/** @param {Visit} visit */
function roomLink({ link, room }) {
  const url = link.address(roomPath(room));
  return [
    linkField(say('invite.link'), url),
    html('p', {}, `${say('invite.code')} `, html('strong', { class: 'code' }, room)),
    html('p', { class: 'quiet' }, `${say('invite.terminal')} `, html('code', {}, `gato join ${url}`)),
  ];
}

/**
 * What the first player sees while the other seat is free.
 * @param {Visit} visit
 */
export function invitation(visit) {
  const seeking = history.state?.by === 'seek';
  return html(
    'section',
    { class: 'card' },
    html('h2', {}, say(seeking ? 'invite.seeking' : 'invite.title')),
    seeking && html('p', {}, say('invite.meanwhile')),
    ...roomLink(visit),
  );
}

/**
 * What someone sees who has opened the link and holds no seat. Taking one needs a tap, so that
 * a chat app which runs the page for its preview takes none.
 * @param {Visit} visit
 * @param {State} state
 */
export function doorstep(visit, { status, players, rules, clock }) {
  const resumes = visit.savedSeats.map(({ token, player }) =>
    html(
      'button',
      { type: 'button', class: 'small', click: () => visit.sit(token) },
      say('room.continueAs', { name: player.name }),
    ),
  );
  if (status !== 'waiting') return resumes.length > 0 && html('div', { class: 'buttons' }, ...resumes);
  return form(
    { class: 'card doorstep' },
    async () => (await introduce(visit.link)) && !visit.seated && visit.sit(),
    html('img', { src: '/art/cat.svg', alt: '' }),
    html('h2', {}, say('invite.from', { name: pairing(players) })),
    html(
      'p',
      {},
      html('strong', {}, `${dotted(rulesName(rules), timeControlName(clock))}. `),
      rulesInWords(rules),
    ),
    nameField(visit.link),
    html('button', { class: 'primary' }, say('invite.sit')),
    ...resumes,
  );
}

/** @param {Visit} visit */
export function openLinks(visit) {
  const { link, room, token } = visit;
  const seatLink =
    token &&
    html(
      'details',
      {},
      html('summary', {}, say('seatLink.title')),
      html(
        'div',
        { class: 'stack' },
        html('p', {}, say('seatLink.about')),
        linkField(say('seatLink.label'), link.address(seatPath(room, token))),
      ),
    );
  openDialog(say('invite.link'), html('p', {}, say('invite.about')), ...roomLink(visit), seatLink);
}
