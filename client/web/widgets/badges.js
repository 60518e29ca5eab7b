// Players' names, with what no name can imitate.

import { html } from '../dom.js';
import { MARKS } from '../net/protocol.js';
import { profilePath } from '../routes.js';
import { fullName, personName } from '../text/names.js';
import { _ } from '../text/translate.js';
import { icon } from './icons.js';

/** @import { Child } from '../dom.js' */
/** @import { Players } from '../net/protocol.js' */

const SHORT_ID_LENGTH = 4;

/** @param {string} player an id, whose start tells two of one name apart */
export const shortId = (player) => `#${player.slice(0, SHORT_ID_LENGTH)}`;

/** @param {{host?: boolean, computer?: string} | null} player */
export function badge(player) {
  if (!player?.host && !player?.computer) return undefined;
  const label = player.computer ? _('Computer') : _('The host');
  return html(
    'span',
    { 'class': 'badge', 'role': 'img', 'aria-label': label, 'title': label },
    icon(player.computer ? 'computer' : 'host'),
  );
}

/**
 * @param {Players} players
 * @returns {Child[]}
 */
export function pairingWithBadges(players) {
  const sides = MARKS.filter((mark) => players[mark]).map((mark) => [
    badge(players[mark]),
    html('bdi', {}, fullName(players, mark)),
  ]);
  if (sides.length < 2) return sides.flat();
  // Each side stands in the sentence as its number, wherever the language puts it.
  return _('%s against %s', 0, 1)
    .split(/([01])/)
    .flatMap((part, index) => /** @type {Child[]} */ (index % 2 ? sides[Number(part)] : [part]));
}

/**
 * A name that leads to its player. Two of one name in a list get the start of their ids.
 * @param {{name: string, player?: string}} person
 * @param {{name: string, player?: string}[]} list
 */
export function playerLink({ name, player }, list) {
  const shown = html('bdi', {}, personName(name));
  if (!player) return html('strong', {}, shown);
  const shared = list.some((other) => other.name === name && other.player !== player);
  return html('a', { href: profilePath(player) }, shown, shared && html('small', {}, ` ${shortId(player)}`));
}
