// The server's listed rooms, those that can be joined first.

import { html } from '../dom.js';
import { poll } from '../net/poll.js';
import { MARKS } from '../net/protocol.js';
import { listRooms } from '../net/rooms.js';
import { roomPath } from '../routes.js';
import { savedSeats } from '../saved/seats.js';
import { dotted } from '../text/lists.js';
import { nameOf, termsName } from '../text/names.js';
import { statusName } from '../text/standing.js';
import { _ } from '../text/translate.js';
import { toastRefusal } from '../widgets/notices.js';
import { RoomList } from './room-list.js';

/** @import { App } from '../app.js' */
/** @import { RoomSummary } from '../net/protocol.js' */

const REFRESH_MS = 2500;

/** @param {RoomSummary} summary */
function absence({ players }) {
  const people = MARKS.filter((mark) => players[mark] && !players[mark].computer);
  const away = people.filter((mark) => !players[mark]?.online);
  if (away.length === people.length) return _('offline');
  return away.length > 0 && `${nameOf(players, away[0])}: ${_('offline')}`;
}

/**
 * @param {App} app
 * @param {RoomSummary} summary
 * @param {boolean} own
 * @returns {import('./room-list.js').Row}
 */
function rowOf(app, summary, own) {
  const { room, status, spectators } = summary;
  const away = status !== 'over' && absence(summary);
  return {
    key: room,
    about: summary,
    details: dotted(
      termsName(summary),
      away || statusName(status),
      spectators > 0 && _('%d watching', spectators),
    ),
    action:
      status === 'waiting' && !own
        ? { label: _('Join'), primary: !away, click: () => app.seating.join(summary) }
        : { label: own ? _('Open') : _('Watch'), href: roomPath(room) },
  };
}

/**
 * @param {App} app
 * @param {AbortSignal} signal
 */
export function openRooms(app, signal) {
  let wantedPages = 1;
  const list = new RoomList();
  const empty = html('p', { class: 'quiet', hidden: true }, _('No rooms yet. Open one, and it shows here.'));
  const refresh = async () => {
    const listed = await listRooms(app.link, (_rooms, pages) => pages >= wantedPages, signal);
    const [saved, player] = [new Set(savedSeats().map(({ room }) => room)), app.link.welcome?.player];
    const isOwn = (/** @type {RoomSummary} */ { room, players }) =>
      saved.has(room) || MARKS.some((mark) => player && players[mark]?.player === player);
    list.show(listed.rooms.map((summary) => rowOf(app, summary, isOwn(summary))));
    empty.hidden = listed.rooms.length > 0;
    if (!listed.more && more === document.activeElement)
      /** @type {HTMLElement | null} */ (list.element.querySelector('li:last-child > .button'))?.focus();
    more.hidden = !listed.more;
  };
  const showMore = () => {
    wantedPages++;
    refresh().catch(toastRefusal);
  };
  const more = html('button', { class: 'small', hidden: true, click: showMore }, _('More rooms'));
  poll(app.link, REFRESH_MS, refresh, signal);
  const heading = html(
    'div',
    { class: 'heading' },
    html('h2', {}, _('Open rooms')),
    html('a', { href: '/wall' }, _('See them all on the wall')),
  );
  return html('section', { class: 'card' }, heading, empty, list.element, more);
}
