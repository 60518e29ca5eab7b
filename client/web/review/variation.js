// The play that shows why a move was a mistake, and how much of it is on the board.

import { markIcon } from '../board/marks.js';
import { html } from '../dom.js';
import { boardAfter, moverOf } from '../net/game.js';
import { cellName } from '../text/names.js';
import { _ } from '../text/translate.js';
import { lesson } from './verdict.js';

/** @import { Picture } from '../board/drawing.js' */
/** @import { Replay, ReviewedMove, ShownVariation } from '../net/protocol.js' */

const PACE_MS = 1100;

export class Variation {
  /** How many of its moves are on the board, from 1. */
  shown = 1;

  #game;
  #mistake;
  #variation;
  /** The mistake's number in the game. */
  #number;
  /** How many of the game's own moves come before it. */
  #start;
  /** @type {number | undefined} */
  #timer;

  /**
   * @param {Replay} game
   * @param {number} index of the mistake
   * @param {ReviewedMove} mistake
   * @param {ShownVariation} variation its own
   */
  constructor(game, index, mistake, variation) {
    this.#game = game;
    this.#mistake = mistake;
    this.#variation = variation;
    this.#number = index + 1;
    this.#start = variation.instead ? index : index + 1;
  }

  get length() {
    return this.#variation.moves.length;
  }

  /**
   * Goes on by itself until its end, or until `stop`.
   * @param {() => void} show
   */
  play(show) {
    if (this.shown === this.length) return;
    this.#timer = setTimeout(() => {
      this.shown++;
      show();
      this.play(show);
    }, PACE_MS);
  }

  stop() {
    clearTimeout(this.#timer);
  }

  /** @returns {Picture} */
  picture() {
    const { moves, steps, result } = this.#variation;
    const played = moves.slice(0, this.shown);
    const all = [...this.#game.moves.slice(0, this.#start), ...played];
    const ending = this.shown === this.length ? result : undefined;
    return {
      ...steps?.[this.shown - 1],
      ...(ending && { active: undefined }),
      board: boardAfter({ ...this.#game, moves: all }, all.length),
      last: played.at(-1),
      numbered: played,
      result: ending,
    };
  }

  words() {
    const { moves, instead, result } = this.#variation;
    const mark = moverOf(this.#game, this.#start);
    const line = moves.map((cell) => cellName(cell, this.#game.width)).join(' ');
    const starter = mark.toUpperCase();
    const proof = instead
      ? _('%s could have won by force: %s.', starter, line)
      : _('%s wins by force: %s.', starter, line);
    const title = instead
      ? _('In place of move %d', this.#number)
      : _('What could follow move %d', this.#number);
    return [
      html('h2', {}, markIcon(mark), title),
      html('p', {}, result ? proof : _('The coach expects this, with %s to move: %s.', starter, line)),
      html('p', { class: 'quiet' }, lesson(this.#mistake)),
    ];
  }
}
