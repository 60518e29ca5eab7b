// What this person chose, remembered between visits.

import { load, save } from './storage.js';

export const CHOICES = /** @type {const} */ ({
  theme: ['classic', 'guajolotero'],
  scheme: ['auto', 'light', 'dark'],
  language: ['auto', 'en', 'es'],
  bell: ['on', 'off'],
});

/** @typedef {keyof typeof CHOICES | 'name'} Preference */

const stored = load('localStorage', 'preferences');

/** @param {Preference} key */
export function preferred(key) {
  const value = typeof stored[key] === 'string' ? stored[key] : '';
  if (key === 'name') return value;
  return CHOICES[key].find((choice) => choice === value) ?? CHOICES[key][0];
}

/**
 * @param {Preference} key
 * @param {string} value
 */
export function prefer(key, value) {
  stored[key] = value;
  save('localStorage', 'preferences', { ...load('localStorage', 'preferences'), [key]: value });
}
