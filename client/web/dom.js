// Builds elements. A string always becomes a text node, so nobody's words are ever read as markup.

/** @typedef {Node | string | null | undefined | false} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => void)>} Attributes */

/**
 * A function listens for the event of its name. False and null take an attribute away.
 * @param {Element} element
 * @param {Attributes} attributes
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'function') element.addEventListener(name, value);
    else if (value === false || value === null || value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? '' : String(value));
  }
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function html(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  set(element, attributes);
  return fill(element, ...children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  set(element, attributes);
  return fill(element, ...children);
}

/**
 * Leaves the same text alone, which keeps a selection and spares a screen reader.
 * @param {Element} element
 * @param {string} text
 */
export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Refills an element only when the facts behind it have changed, so that an update takes away
 * neither focus nor a half-made tap, and starts no animation again.
 * @param {Element} element
 * @param {unknown} facts
 * @param {() => Child[]} build
 * @returns {boolean} whether it was refilled
 */
export function redraw(element, facts, build) {
  const key = JSON.stringify(facts ?? null);
  if (drawnFrom.get(element) === key) return false;
  drawnFrom.set(element, key);
  fill(element, ...build());
  return true;
}

/** @param {string} id one that index.html has */
export function landmark(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}
