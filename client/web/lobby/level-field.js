// The choice of the computer's level. The server says which boards have strengths between the named
// levels.

import { html, write } from '../dom.js';
import { LEVELS } from '../net/protocol.js';
import { asRefusal } from '../net/refusal.js';
import { levelName } from '../text/names.js';
import { _ } from '../text/translate.js';
import { choice } from '../widgets/fields.js';

/** @import { Child } from '../dom.js' */
/** @import { Link } from '../net/link.js' */
/** @import { CreateRequest, Strengths } from '../net/protocol.js' */

const USUAL = 'medium';

/**
 * @param {string} value of the field: a level's name, or a strength's number
 * @returns {CreateRequest}
 */
export const opponentOf = (value) =>
  Number(value)
    ? { computer: USUAL, strength: Number(value) }
    : { computer: LEVELS.find((level) => level === value) };

/**
 * The field's values, weakest first, each at the index of its strength if the board has those.
 * @param {Strengths} [strengths]
 * @returns {string[]}
 */
function scaleOf(strengths) {
  if (!strengths?.levels) return [...LEVELS];
  const scale = Array.from({ length: strengths.count + 1 }, (_unused, place) => String(place));
  for (const [level, place] of Object.entries({ random: 0, ...strengths.levels })) scale[place] = level;
  return scale;
}

/**
 * @param {string} value
 * @returns {[value: string, ...face: Child[]]}
 */
function tile(value) {
  const level = LEVELS.find((name) => name === value);
  if (level) return [value, levelName(level)];
  return [value, html('b', { 'role': 'img', 'aria-label': levelName(USUAL, Number(value)) }, value)];
}

export class LevelField {
  #link;
  #signal;
  /** The last choice that a person made, which comes back with a board that has it. */
  #wanted;
  #rules = '';
  /** @type {string[]} */
  #scale = [];
  #tiles = html('div');
  #note = html('p', { 'class': 'quiet', 'aria-live': 'polite' });

  /**
   * @param {Link} link
   * @param {string} chosen
   * @param {AbortSignal} signal
   */
  constructor(link, chosen, signal) {
    this.#link = link;
    this.#signal = signal;
    this.#wanted = chosen;
    this.element = html('div', { class: 'levels', input: () => this.#takeChoice() }, this.#tiles, this.#note);
    // A strength that was chosen last time must count even if Play is pressed before the answer.
    this.#show(Number(chosen) ? [...LEVELS, chosen] : scaleOf());
  }

  /** @param {string} rules of the board that is chosen now */
  async follow(rules) {
    if (rules === this.#rules) return;
    this.#rules = rules;
    const strengths = await this.#ask(rules);
    if (rules === this.#rules) this.#show(scaleOf(strengths));
  }

  /** @param {string} rules */
  async #ask(rules) {
    try {
      return await this.#link.insist('strengths', { rules }, this.#signal);
    } catch (error) {
      asRefusal(error); // A size that is half typed is no board, and has no strengths.
      return undefined;
    }
  }

  get #chosen() {
    return /** @type {HTMLInputElement | null} */ (this.#tiles.querySelector(':checked'))?.value ?? USUAL;
  }

  #takeChoice() {
    this.#wanted = this.#chosen;
    this.#explain();
  }

  /** @param {string[]} scale */
  #show(scale) {
    if (String(scale) === String(this.#scale)) return;
    const hadFocus = this.#tiles.contains(document.activeElement);
    this.#scale = scale;
    this.#tiles.replaceChildren(
      choice(_('Level'), 'level', scale.includes(this.#wanted) ? this.#wanted : USUAL, scale.map(tile)),
    );
    if (hadFocus) /** @type {HTMLElement | null} */ (this.#tiles.querySelector(':checked'))?.focus();
    this.#explain();
  }

  #explain() {
    const [place, top] = [this.#scale.indexOf(this.#chosen), this.#scale.length - 1];
    const hasStrengths = top > LEVELS.length;
    this.element.classList.toggle('fine', hasStrengths);
    write(this.#note, hasStrengths && place > 0 ? _('Strength %d of %d.', place, top) : '');
  }
}
