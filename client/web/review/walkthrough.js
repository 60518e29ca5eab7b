// Steps through a finished game, with the coach's verdicts once they have come.

import { Drawing, shapeOf } from '../board/drawing.js';
import { fill, html, set, write } from '../dom.js';
import { boardAfter, moverOf, other } from '../net/game.js';
import { summarySentence } from '../text/coach.js';
import { cellName } from '../text/names.js';
import { _ } from '../text/translate.js';
import { iconButton } from '../widgets/icons.js';
import { announce } from '../widgets/notices.js';
import { settle } from '../widgets/settle.js';
import { chancesGraph } from './graph.js';
import { Variation } from './variation.js';
import { verdict } from './verdict.js';

/** @import { GameReview, Progress, Replay, Seat } from '../net/protocol.js' */

/**
 * @typedef {object} Reader
 * @property {() => Seat} seat their place in the game's room
 * @property {{step?: number}} drafts holds the step that they chose
 * @property {(index: number) => void} retry plays on from before that move
 */

/** @type {Record<string, number | undefined>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1, h: -1, l: 1, Home: -Infinity, End: Infinity };

export class Walkthrough {
  /** What the coach makes of the whole game. */
  summary = html('div', { class: 'summary stack' });

  #game;
  #reader;
  #drawing;
  #moves;
  /** How many moves are on the board. */
  #step;
  /** @type {GameReview | undefined} */
  #review;
  /** @type {ReturnType<typeof chancesGraph> | undefined} */
  #graph;
  /** @type {Variation | undefined} while the board shows one, in place of the game */
  #variation;
  #waitNote = html('small', {}, _('The coach is going through the game...'));
  #progress = html('progress', { 'aria-label': _('The coach is going through the game...') });
  /** Beside the board, so that a phone shows both: the coach's progress, and then the graph. */
  #gauge = html('div', { class: 'gauge' }, this.#progress, this.#waitNote);
  #verdict = html('div', { 'class': 'verdict', 'aria-live': 'polite', 'aria-atomic': 'true' });
  #counter = html('span');
  #retry = html('button', { click: () => this.#reader.retry(this.#retryIndex) });
  #why = html('button', { 'data-repeatable': true, 'click': () => this.#toggleVariation() });
  #sideNote = html('p', { class: 'quiet' }, _("That is your opponent's side."));
  #nextTurning = html(
    'button',
    { 'class': 'small', 'data-repeatable': true, 'click': () => this.#goToNextTurning() },
    _('Next turning point'),
  );

  /**
   * @param {Replay} game
   * @param {Reader} reader
   */
  constructor(game, reader) {
    this.#game = game;
    this.#reader = reader;
    this.#step = reader.drafts.step ?? game.moves.length;
    this.#drawing = new Drawing({ ...shapeOf(game), coordinates: true });
    this.#moves = game.moves.map((cell, index) =>
      html(
        'button',
        { class: moverOf(game, index), tabindex: -1, click: () => this.goTo(index + 1) },
        html('small', {}, `${index + 1} `),
        cellName(cell, game.width),
      ),
    );
    this.board = html(
      'div',
      { class: 'board' },
      html('div', { 'class': 'sheet', 'role': 'img', 'aria-label': _('Board') }, this.#drawing.element),
      this.#buildStepper(),
      this.#gauge,
    );
    this.board.style.setProperty('--aspect', String(this.#drawing.frame.width / this.#drawing.frame.height));
    this.card = html(
      'section',
      { class: 'card coach' },
      this.#verdict,
      html('div', { class: 'buttons' }, this.#why, this.#retry),
      this.#sideNote,
    );
    this.list = html(
      'ol',
      { 'class': 'moves', 'aria-label': _('Moves'), 'data-repeatable': true },
      ...this.#moves.map((move) => html('li', {}, move)),
    );
    this.#show();
  }

  /** @param {Progress} progress */
  advance({ done, total }) {
    set(this.#progress, { value: done, max: total });
    this.explainWait(_('The coach is thinking: %d%%.', Math.floor((100 * done) / (total || 1))));
  }

  /** @param {string} sentence */
  explainWait(sentence) {
    write(this.#waitNote, sentence);
  }

  /** @param {string} reason */
  goWithoutCoach(reason) {
    fill(this.#gauge, html('small', {}, reason));
  }

  /** @param {GameReview} review */
  coach(review) {
    this.#review = review;
    if (!review.exact && review.moves.length > 0)
      this.#graph = chancesGraph(this.#game, review, (step) => this.goTo(step));
    for (const step of this.#turningSteps)
      this.#moves[step - 1].append(html('b', { 'role': 'img', 'aria-label': _('changed the outcome') }, '?'));
    fill(this.#gauge, this.#graph?.element);
    fill(
      this.summary,
      html('p', {}, summarySentence(review)),
      this.#turningSteps.length > 0 && this.#nextTurning,
    );
    const seat = this.#reader.seat();
    const focus = review.focus?.[seat === 'x' || seat === 'o' ? seat : 'other'];
    if (this.#reader.drafts.step === undefined && focus !== undefined) this.#step = focus + 1;
    announce(summarySentence(review));
    settle(this.card);
    this.#show();
  }

  /** @param {number} step */
  goTo(step) {
    this.#variation?.stop();
    this.#variation = undefined;
    this.#step = this.#reader.drafts.step = Math.min(Math.max(step, 0), this.#game.moves.length);
    this.#show();
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    if (event.key === 'Escape' && this.#variation) this.#toggleVariation();
    const by = STEPS[event.key];
    if (!by || event.target instanceof HTMLInputElement || event.altKey || event.ctrlKey || event.metaKey)
      return;
    event.preventDefault();
    this.#move(by);
  }

  /**
   * Steps through the game, or through a variation while one is on show. Back from its start is the
   * game.
   * @param {number} by
   */
  #move(by) {
    const variation = this.#variation;
    if (!variation || variation.shown + by < 1) return this.goTo(this.#step + (variation ? 0 : by));
    variation.stop();
    variation.shown = Math.min(variation.shown + by, variation.length);
    this.#showVariation(variation);
  }

  #toggleVariation() {
    const mistake = this.#mistake;
    if (this.#variation || !mistake?.variation) return this.goTo(this.#step);
    const variation = new Variation(this.#game, this.#step - 1, mistake, mistake.variation);
    this.#variation = variation;
    this.#reader.drafts.step = this.#step;
    fill(this.#verdict, ...variation.words());
    this.#showVariation(variation);
    // On a phone the button is below the board, which may be out of sight by now.
    this.board.scrollIntoView({ block: 'nearest' });
    if (!matchMedia('(prefers-reduced-motion: reduce)').matches)
      variation.play(() => this.#showVariation(variation));
  }

  /** @param {Variation} variation */
  #showVariation(variation) {
    this.#drawing.show(variation.picture());
    this.#showWhy();
    write(this.#counter, `+${variation.shown} / ${variation.length}`);
  }

  #showWhy() {
    this.#why.hidden = !this.#mistake?.variation;
    write(this.#why, this.#variation ? _('Back to the game') : _('Show why'));
    this.board.classList.toggle('supposed', Boolean(this.#variation));
  }

  /** The move on show, if it changed the outcome. */
  get #mistake() {
    return this.#turningSteps.includes(this.#step) ? this.#review?.moves[this.#step - 1] : undefined;
  }

  /** The steps just after each move that changed the outcome. */
  get #turningSteps() {
    return this.#review?.turning_points?.map((index) => index + 1) ?? [];
  }

  get #retryIndex() {
    return Math.max(this.#step - 1, 0);
  }

  #goToNextTurning() {
    this.goTo(this.#turningSteps.find((step) => step > this.#step) ?? this.#turningSteps[0]);
  }

  #buildStepper() {
    /** @type {(icon: 'first' | 'left' | 'right' | 'last', label: string, by: number) => HTMLElement} */
    const button = (icon, label, by) => iconButton(icon, label, () => this.#move(by));
    return html(
      'div',
      { 'class': 'stepper', 'data-repeatable': true },
      button('first', _('To the start'), -Infinity),
      button('left', _('One move back'), -1),
      this.#counter,
      button('right', _('One move forward'), 1),
      button('last', _('To the end'), Infinity),
    );
  }

  #show() {
    const [game, step] = [this.#game, this.#step];
    const turning = this.#mistake;
    const ended = step === game.moves.length;
    this.#drawing.show({
      ...game.steps?.[step],
      ...(ended && { active: undefined }),
      board: boardAfter(game, step),
      last: game.moves[step - 1],
      // A tie's picture of a cat would hide the cells that are being discussed.
      result: ended && game.result.line ? game.result : undefined,
      stars: turning?.best,
    });
    this.#graph?.show(step);
    this.#showList();
    this.#showRetry();
    this.#showWhy();
    fill(this.#verdict, ...verdict(game, this.#review, step));
    this.card.classList.toggle('turning', Boolean(turning));
    this.#retry.classList.toggle('primary', Boolean(turning));
    // Not `hidden` or `disabled`, which would drop the focus.
    set(this.#nextTurning, { 'aria-disabled': String(this.#turningSteps.every((turn) => turn === step)) });
    write(this.#counter, `${step} / ${game.moves.length}`);
  }

  #showRetry() {
    const mover = moverOf(this.#game, this.#retryIndex);
    write(
      this.#retry,
      _('Retry move %d as %s, against the computer', this.#retryIndex + 1, mover.toUpperCase()),
    );
    this.#sideNote.hidden = this.#reader.seat() !== other(mover);
  }

  /** The list is one stop for the Tab key, and scrolls by itself and not with the page. */
  #showList() {
    const current = this.#moves[this.#retryIndex];
    this.#moves.forEach((move, index) =>
      set(move, {
        'aria-current': index + 1 === this.#step && 'step',
        'tabindex': move === current ? 0 : -1,
      }),
    );
    if (this.list.contains(document.activeElement)) current.focus({ preventScroll: true });
    if (current) this.list.scrollTop = current.offsetTop - this.list.clientHeight / 2;
  }
}
