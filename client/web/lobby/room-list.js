// A list of rooms that changes while someone is reading it.

import { html, redraw } from '../dom.js';
import { dotted } from '../text/lists.js';
import { pairing, rulesName } from '../text/names.js';
import { pairingWithBadges } from '../widgets/badges.js';
import { keyedList } from '../widgets/keyed-list.js';
import { settle } from '../widgets/settle.js';
import { boardIcon } from './board-icon.js';

/** @import { Players } from '../net/protocol.js' */

/**
 * @typedef {object} Row
 * @property {string} key
 * @property {{room: string, rules: string, players: Players}} about
 * @property {string} details
 * @property {{label: string, primary?: boolean, href?: string, click?: () => unknown}} action
 */

/** @param {Row} row */
function content({ about: { room, rules, players }, details, action: { label, primary, href, click } }) {
  const attributes = {
    'class': `button small ${primary ? 'primary' : ''}`,
    'aria-label': `${label}: ${pairing(players)}, ${room}`,
  };
  return [
    boardIcon(rules),
    html(
      'div',
      {},
      html('strong', {}, ...pairingWithBadges(players)),
      html('small', {}, dotted(rulesName(rules), details, room)),
    ),
    href ? html('a', { ...attributes, href }, label) : html('button', { ...attributes, click }, label),
  ];
}

export class RoomList {
  element = html('ul', { class: 'rooms' });
  #showRows = keyedList(
    this.element,
    'li',
    (/** @type {Row} */ row) => row.key,
    (row, item) =>
      redraw(item, [pairing(row.about.players), row.about.rules, row.details, row.action], () =>
        content(row),
      ),
  );

  /** @param {Row[]} rows */
  show(rows) {
    const before = [...this.element.children].map((item) => ({ item, label: item.lastChild?.textContent }));
    this.#showRows(rows);
    [...this.element.children].forEach((item, index) => {
      const was = before[index];
      // A finger on its way to this place meant the button that was there.
      if (was && (was.item !== item || was.label !== rows[index].action.label)) settle(item);
    });
  }
}
