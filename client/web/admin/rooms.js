// The open rooms, private ones too.

import { html } from '../dom.js';
import { boardIcon } from '../lobby/board-icon.js';
import { MARKS } from '../net/protocol.js';
import { roomPath } from '../routes.js';
import { dotted } from '../text/lists.js';
import { pairing, personName, rulesName } from '../text/names.js';
import { N_, _, ngettext, phraseFor } from '../text/translate.js';
import { pairingWithBadges, shortId } from '../widgets/badges.js';
import { openPerson } from './person.js';
import { Panel, button, buttonRow } from './panel.js';

/** @import { RoomSummary } from '../net/protocol.js' */
/** @import { Desk } from './panel.js' */

/** @type {Record<RoomSummary['status'], string>} */
const STATUS_NAMES = {
  waiting: N_('waiting for a player'),
  playing: N_('in play'),
  over: N_('game over'),
};

/** @param {RoomSummary} summary */
const roomDetails = (summary) =>
  dotted(
    summary.room,
    rulesName(summary.rules),
    phraseFor(STATUS_NAMES, summary.status),
    summary.private && _('not listed'),
    summary.tournament && _('tournament %s', summary.tournament),
  );

/**
 * @param {Panel} panel
 * @param {RoomSummary} summary
 */
const confirmClose = (panel, { room }) =>
  panel.confirm(
    [_('It closes for everyone in it. A game in play ends with no winner.')],
    _('Close the room'),
    {
      action: 'close',
      fields: { code: room },
      done: _('You closed the room %s.', room),
    },
  );

/**
 * These reach a player who has left a name behind and gone offline.
 * @param {Desk} desk
 * @param {Panel} panel
 * @param {RoomSummary} summary
 */
function playerButtons(desk, panel, { players }) {
  return MARKS.map((mark) => {
    const { player, name = '', host, online } = players[mark] ?? {};
    if (!player || (mark === 'o' && player === players.x?.player)) return undefined;
    return button(_('Manage %s', `${personName(name)} ${shortId(player)}`), () => {
      panel.close();
      openPerson(desk, { target: player, player, name, host, online, connections: [] });
    });
  });
}

/**
 * @param {Desk} desk
 * @param {RoomSummary} summary
 */
function openRoom(desk, summary) {
  const panel = new Panel(
    desk,
    pairing(summary.players),
    html('p', { class: 'quiet' }, roomDetails(summary)),
  );
  panel.show(
    buttonRow(
      html('a', { class: 'button', href: roomPath(summary.room) }, _('Go to the room')),
      button(_('Close the room'), () => confirmClose(panel, summary)),
    ),
    ...playerButtons(desk, panel, summary),
  );
}

/**
 * @param {Desk} desk
 * @param {RoomSummary} summary
 */
function content(desk, summary) {
  const label = `${_('Manage')}: ${pairing(summary.players)}, ${summary.room}`;
  return [
    boardIcon(summary.rules),
    html(
      'div',
      {},
      html('strong', {}, ...pairingWithBadges(summary.players)),
      html('small', {}, roomDetails(summary)),
    ),
    html(
      'button',
      { 'class': 'small', 'aria-label': label, 'click': () => openRoom(desk, summary) },
      _('Manage'),
    ),
  ];
}

/**
 * @param {Desk} desk
 * @returns {import('./listing.js').Source}
 */
export const roomsSource = (desk) => ({
  action: 'rooms',
  summary: (count) => ngettext('%d room is open.', '%d rooms are open.', count, count),
  rows: (pages) =>
    pages
      .flatMap((page) => page.rooms ?? [])
      .reverse()
      .map((summary) => ({
        key: summary.room,
        facts: summary,
        words: `${pairing(summary.players)} ${roomDetails(summary)}`,
        content: () => content(desk, summary),
      })),
});
