// Who is banned.

import { html } from '../dom.js';
import { personName } from '../text/names.js';
import { _, ngettext } from '../text/translate.js';
import { shortId } from '../widgets/badges.js';
import { Panel } from './panel.js';

/** @import { BanEntry } from '../net/protocol.js' */
/** @import { Desk } from './panel.js' */

/**
 * @param {Desk} desk
 * @param {BanEntry} ban
 */
function content(desk, { id, name, address }) {
  const [title, details] = address
    ? [_('Everyone at %s', id), _('because of %s', personName(name))]
    : [personName(name), shortId(id)];
  const click = () =>
    new Panel(desk, title, html('p', { class: 'quiet' }, details)).confirm(
      [_('They can come back at once.')],
      _('Lift the ban'),
      { action: 'unban', fields: { target: id }, done: _('The ban is lifted.') },
    );
  const label = `${_('Lift the ban')}: ${title}, ${details}`;
  return [
    html('div', {}, html('strong', {}, html('bdi', {}, title)), html('small', {}, details)),
    html('button', { 'class': 'small', 'aria-label': label, click }, _('Lift the ban')),
  ];
}

/**
 * @param {Desk} desk
 * @returns {import('./listing.js').Source}
 */
export const bansSource = (desk) => ({
  action: 'bans',
  summary: (count) => (count ? ngettext('%d ban.', '%d bans.', count, count) : _('Nobody is banned.')),
  rows: (pages) =>
    pages
      .flatMap((page) => page.bans ?? [])
      .reverse()
      .map((ban) => ({
        key: ban.id,
        facts: ban,
        words: `${personName(ban.name)} #${ban.id}`,
        content: () => content(desk, ban),
      })),
});
