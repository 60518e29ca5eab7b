// Looks phrases up in the reader's language. "{name}" takes a value, and "one|many" follows `count`.

import { preferred } from '../preferences.js';
import { english } from './en.js';
import { spanish } from './es.js';

/** @typedef {keyof typeof english} Phrase */
/** @typedef {Record<string, string | number>} Values */

const LANGUAGES = { en: english, es: spanish };
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

export function language() {
  const wanted = [preferred('language'), ...navigator.languages].map(
    (tag) => tag.toLowerCase().split('-')[0],
  );
  return wanted.find((tag) => tag === 'en' || tag === 'es') ?? 'en';
}

/**
 * Keeps a right-to-left name from turning the sentence round it.
 * @param {string} value
 */
const isolated = (value) => (RIGHT_TO_LEFT.test(value) ? `\u2068${value}\u2069` : value);

/**
 * @param {Phrase} phrase
 * @param {Values} values
 */
export function say(phrase, values = {}) {
  const [one, many = one] = LANGUAGES[language()][phrase].split('|');
  return (values.count === 1 ? one : many).replace(/\{(\w+)\}/g, (_, name) => isolated(String(values[name])));
}

/**
 * For a phrase named after a word from the server, which may be newer than this page.
 * @param {string} phrase
 * @param {Values} values
 */
export function sayIfKnown(phrase, values = {}) {
  return Object.hasOwn(english, phrase) ? say(/** @type {Phrase} */ (phrase), values) : undefined;
}

/** @param {(string | false | null | undefined)[]} parts */
export const sentences = (...parts) => parts.filter(Boolean).join(' ');

/** @param {(string | false | null | undefined)[]} parts */
export const dotted = (...parts) => parts.filter(Boolean).join(' · ');

/** @param {string[]} choices as in "a1, b2 or c3" */
export function either(choices) {
  return new Intl.ListFormat(language() === 'en' ? 'en-GB' : 'es', { type: 'disjunction' }).format(choices);
}
