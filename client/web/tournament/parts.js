// What the parts of a tournament's pages have in common.

import { fill, html, redraw } from '../dom.js';
import { refusalSentence } from '../text/refusals.js';
import { _ } from '../text/translate.js';
import { entitle } from '../widgets/notices.js';
import { deadEnd, loading } from '../widgets/placeholders.js';

/** @import { Child } from '../dom.js' */
/** @import { StandingsPage } from '../net/protocol.js' */
/** @import { Following } from './following.js' */
/** @typedef {{element: HTMLElement, show: (standings: StandingsPage) => void, tick?: () => void}} Part */

const TICK_MS = 250;
const SLIDE_MS = 600;

/**
 * @param {() => void} tick
 * @param {AbortSignal} signal
 */
export function keepTicking(tick, signal) {
  const timer = setInterval(tick, TICK_MS);
  signal.addEventListener('abort', () => clearInterval(timer));
}

/**
 * A page that is built once the tournament is known, and then kept up to date.
 * @param {Following} following
 * @param {() => {element: HTMLElement, parts: Part[]}} build
 * @param {AbortSignal} signal
 */
export function tournamentPage(following, build, signal) {
  const root = html('div', {}, loading(_('Opening the tournament...')));
  /** @type {Part[] | undefined} */
  let parts;
  const show = () => {
    const { standings, ending, link } = following;
    if (ending) {
      parts = [];
      redraw(root, ending.code, () => [deadEnd(refusalSentence(ending))]);
    }
    if (ending || !standings || signal.aborted) return;
    if (!parts) {
      const page = build();
      parts = page.parts;
      fill(root, page.element);
      entitle(standings.name);
    }
    const hadFocus = root.contains(document.activeElement);
    root.classList.toggle('outdated', !link.live);
    for (const part of parts) part.show(standings);
    if (hadFocus && !root.contains(document.activeElement))
      root.parentElement?.focus({ preventScroll: true });
  };
  following.on('change', show, signal);
  addEventListener('resize', show, { signal });
  keepTicking(() => following.link.live && parts?.forEach((part) => part.tick?.()), signal);
  // The parts measure themselves, which takes being on the page.
  queueMicrotask(show);
  return root;
}

/**
 * A part that is drawn afresh whenever its facts change, and is hidden while it has none.
 * @template Facts
 * @param {HTMLElement} element
 * @param {(standings: StandingsPage) => Facts | false | undefined} factsOf
 * @param {(facts: Facts, standings: StandingsPage) => Child[]} build
 * @returns {Part}
 */
export const drawnPart = (element, factsOf, build) => ({
  element,
  show(standings) {
    const facts = factsOf(standings);
    element.hidden = !facts;
    redraw(element, facts, () => (facts ? build(facts, standings) : []));
  },
});

/**
 * Lets a list's rows slide to the places that a change gives them.
 * @param {HTMLElement} list
 * @param {() => void} change
 */
export function sliding(list, change) {
  const rows = /** @type {HTMLElement[]} */ ([...list.children]);
  const tops = rows.map((row) => row.offsetTop);
  change();
  if (matchMedia('(prefers-reduced-motion: reduce)').matches) return;
  rows.forEach((row, index) => {
    const transform = [`translateY(${tops[index] - row.offsetTop}px)`, 'none'];
    if (tops[index] !== row.offsetTop) row.animate({ transform }, { duration: SLIDE_MS, easing: 'ease' });
  });
}

/**
 * @param {string} label
 * @param {() => unknown} click
 * @param {string} [style]
 */
export const button = (label, click, style = 'small') =>
  html('button', { type: 'button', class: style, click }, label);

/**
 * @param {string} label
 * @param {string} href
 */
export const linkButton = (label, href) => html('a', { class: 'button small', href }, label);

/** @param {Child[]} children */
export const buttons = (...children) => html('div', { class: 'buttons' }, ...children);
