// One of the host's lists: kept fresh, searched, and shown a page at a time.

import { html, redraw, write } from '../dom.js';
import { asRefusal, pause } from '../net/refusal.js';
import { refusalSentence } from '../text/refusals.js';
import { _ } from '../text/translate.js';
import { keyedList } from '../widgets/keyed-list.js';
import { settle } from '../widgets/settle.js';

/** @import { Child } from '../dom.js' */
/** @import { AdminReport } from '../net/protocol.js' */
/** @import { Host } from './host.js' */

/**
 * @typedef {object} Row
 * @property {string} key
 * @property {object} facts all that `content` shows
 * @property {string} words what a search looks through
 * @property {() => Child[]} content
 */

/**
 * @typedef {object} Source
 * @property {'who' | 'rooms' | 'bans'} action
 * @property {(pages: AdminReport[]) => Row[]} rows
 * @property {(count: number) => string} summary
 */

const REFRESH_MS = 2000;
const ROWS_A_PAGE = 50;
/** What each refresh reads, until someone asks for more. Several servers send short and empty pages. */
const ENTRIES_AT_ONCE = { who: 1000, rooms: 500, bans: 1000 };

/** @param {AdminReport[]} pages */
const entriesIn = (pages) =>
  pages.reduce((count, { people, rooms, bans }) => count + (people ?? rooms ?? bans ?? []).length, 0);

/** @param {string} text */
const folded = (text) => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

export class Listing {
  #status = html('p', { class: 'quiet', tabindex: -1 });
  #list = html('ul', { class: 'rooms' });
  #more = html('button', { class: 'small', hidden: true, click: () => this.#showMore() }, _('Show more'));
  element = html('div', { class: 'stack' }, this.#status, this.#list, this.#more);

  #host;
  #source;
  #signal;
  /** @type {Row[] | undefined} */
  #rows;
  #serverHasMore = false;
  #mostEntries;
  #mostRows = ROWS_A_PAGE;
  #query = '';
  #latestRefresh = 0;
  #showRows = keyedList(
    this.#list,
    'li',
    (/** @type {Row} */ row) => row.key,
    (row, item) => redraw(item, row.facts, row.content),
  );

  /**
   * @param {Host} host
   * @param {Source} source
   * @param {AbortSignal} signal
   */
  constructor(host, source, signal) {
    this.#host = host;
    this.#source = source;
    this.#signal = signal;
    this.#mostEntries = ENTRIES_AT_ONCE[source.action];
    write(this.#status, _('Loading...'));
    this.#keepFresh();
  }

  /** @param {string} query */
  search(query) {
    [this.#query, this.#mostRows] = [query, ROWS_A_PAGE];
    this.#draw();
  }

  async refresh() {
    const own = ++this.#latestRefresh;
    try {
      const pages = await this.#readPages();
      if (own !== this.#latestRefresh) return;
      this.#rows = this.#source.rows(pages);
      this.#serverHasMore = Boolean(pages.at(-1)?.next);
      this.#draw();
    } catch (error) {
      write(this.#status, refusalSentence(asRefusal(error)));
    }
  }

  async #keepFresh() {
    while (!this.#signal.aborted) {
      if (!document.hidden || !this.#rows) await this.refresh();
      await pause(REFRESH_MS);
    }
  }

  async #readPages() {
    /** @type {AdminReport[]} */
    const pages = [];
    do pages.push(await this.#host.read(this.#source.action, pages.at(-1)?.next, this.#signal));
    while (pages.at(-1)?.next && entriesIn(pages) < this.#mostEntries);
    return pages;
  }

  #matches() {
    const terms = folded(this.#query).split(/\s+/).filter(Boolean);
    return (this.#rows ?? []).filter(({ words }) => terms.every((term) => folded(words).includes(term)));
  }

  #showMore() {
    if (this.#matches().length <= this.#mostRows) {
      this.#mostEntries += ENTRIES_AT_ONCE[this.#source.action];
      this.refresh();
    }
    this.#mostRows += ROWS_A_PAGE;
    this.#draw();
  }

  #draw() {
    if (!this.#rows) return;
    const [matches, count] = [this.#matches(), this.#rows.length];
    const total = this.#serverHasMore ? _('The first %d.', count) : this.#source.summary(count);
    write(this.#status, this.#query.trim() ? `${total} ${_('Found: %d.', matches.length)}` : total);
    this.#more.hidden = matches.length <= this.#mostRows && !this.#serverHasMore;
    this.#place(matches.slice(0, this.#mostRows));
  }

  /** @param {Row[]} rows */
  #place(rows) {
    const [before, focused] = [[...this.#list.children], document.activeElement];
    const focusedItem = before.find((item) => item.contains(focused));
    this.#showRows(rows);
    // A finger on its way to a place meant the row that was there.
    for (const [index, item] of [...this.#list.children].entries())
      if (before[index] && before[index] !== item) settle(item);
    if (focusedItem && document.activeElement !== focused) {
      const button = focusedItem.isConnected ? focusedItem.querySelector('button') : null;
      (button ?? this.#status).focus({ preventScroll: true });
    }
  }
}
