// A list that keeps its elements from one update to the next, and with them the focus.

import { html } from '../dom.js';

/**
 * @template Item
 * @param {HTMLElement} list
 * @param {'li' | 'tr'} tag
 * @param {(item: Item) => string} keyOf
 * @param {(item: Item, element: HTMLElement) => void} draw
 * @returns {(items: Item[]) => void}
 */
export function keyedList(list, tag, keyOf, draw) {
  /** @type {Map<string, HTMLElement>} */
  let elements = new Map();
  return (items) => {
    const kept = new Map(items.map(keyOf).map((key) => [key, elements.get(key) ?? html(tag)]));
    for (const [key, element] of elements) if (!kept.has(key)) element.remove();
    elements = kept;
    [...kept.values()].forEach((element, index) => {
      draw(items[index], element);
      if (list.children[index] !== element) list.insertBefore(element, list.children[index] ?? null);
    });
  };
}
