// Saving a CSV file that the server gives a page at a time.

import { html } from '../dom.js';
import { toastRefusal } from './notices.js';

/**
 * @param {string} name
 * @param {(after: string | undefined) => Promise<{csv?: string, next?: string}>} fetchPage
 * @param {AbortSignal} signal
 */
export async function saveCsv(name, fetchPage, signal) {
  // The byte-order mark tells a spreadsheet that this is UTF-8.
  const parts = [new Blob(['\ufeff'])];
  /** @type {string | undefined} */
  let after;
  try {
    do {
      const page = await fetchPage(after);
      parts.push(new Blob([page.csv ?? '']));
      after = page.next;
    } while (after);
  } catch (error) {
    if (!signal.aborted) toastRefusal(error);
    return;
  }
  const href = URL.createObjectURL(new Blob(parts, { type: 'text/csv' }));
  html('a', { href, download: name }).click();
  signal.addEventListener('abort', () => URL.revokeObjectURL(href));
}
