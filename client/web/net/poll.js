// Asking again and again for what the server does not send by itself.

import { asRefusal } from './refusal.js';

/** @import { Link } from './link.js' */

/**
 * Runs a task on each new connection and then at intervals while the page can be seen, never two
 * at once. A refusal only ends that round.
 * @param {Link} link
 * @param {number} everyMs
 * @param {() => Promise<void>} task
 * @param {AbortSignal} signal
 */
export function poll(link, everyMs, task, signal) {
  let running = false;
  const run = async () => {
    if (running || link.status !== 'open') return;
    running = true;
    await task().catch(asRefusal);
    running = false;
  };
  const timer = setInterval(() => document.hidden || run(), everyMs);
  signal.addEventListener('abort', () => clearInterval(timer));
  link.whenOpen(run, signal);
}
