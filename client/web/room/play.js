// The room's board, and the line above it that says whose turn it is.

import { Board } from '../board/board.js';
import { pictureOf, shapeOf } from '../board/drawing.js';
import { html, write } from '../dom.js';
import { hintSentence } from '../text/coach.js';
import { dotted, either, sentences } from '../text/lists.js';
import { cellName, rulesName, termsName } from '../text/names.js';
import { refusalSentence } from '../text/refusals.js';
import { turnSentence, whereSentence } from '../text/standing.js';
import { _ } from '../text/translate.js';
import { announce, toast } from '../widgets/notices.js';

/** @import { Membership } from '../net/membership.js' */
/** @import { Hint, State } from '../net/protocol.js' */

const MOST_HINTS_READ_OUT = 9;

export class Play {
  #member;
  #board;
  #headline = html('strong');
  #detail = html('span');
  /** @type {Hint | undefined} */
  #hint;
  #awaitsHint = false;

  /**
   * @param {Membership} member
   * @param {State} state
   */
  constructor(member, state) {
    this.#member = member;
    this.#board = new Board(shapeOf(state), (cell) => this.#move(cell));
    this.element = this.#board.element;
    this.status = html('p', { class: 'status' }, this.#headline, this.#detail);
  }

  /** @param {State} state */
  show(state) {
    const { myTurn, unconfirmed, live, seat } = this.#member;
    if (!myTurn || this.#hint?.position !== state.position) this.#hint = undefined;
    if (unconfirmed) {
      const { cell, mark } = unconfirmed;
      const board = state.board.slice(0, cell) + mark + state.board.slice(cell + 1);
      this.#board.show({ ...pictureOf(state), board, unconfirmed: cell });
    } else {
      this.#board.show(
        { ...pictureOf(state), stars: this.#hint?.cells },
        (myTurn && state.turn) || undefined,
      );
    }
    write(this.#headline, unconfirmed && !live ? _('Sending your move...') : turnSentence(state, seat));
    write(this.#detail, this.#detailSentence(state));
  }

  focus() {
    this.#board.focus();
  }

  /** @param {KeyboardEvent} event */
  press({ key, target, altKey, ctrlKey, metaKey, repeat }) {
    if (target instanceof HTMLInputElement || altKey || ctrlKey || metaKey || repeat) return;
    if (/^[1-9]$/.test(key)) this.#board.playNumber(Number(key));
  }

  async askForHint() {
    if (this.#awaitsHint) return;
    this.#awaitsHint = true;
    this.#refresh();
    this.#hint = await this.#member.ask('hint', {});
    this.#awaitsHint = false;
    this.#refresh();
    const [hint, width] = [this.#hint, this.#member.state?.width ?? 0];
    if (!hint) return;
    const names =
      hint.cells.length <= MOST_HINTS_READ_OUT && either(hint.cells.map((cell) => cellName(cell, width)));
    announce(sentences(hintSentence(hint, this.#board.openCount), names));
  }

  #refresh() {
    if (this.#member.state) this.show(this.#member.state);
  }

  /** @param {State} state */
  #detailSentence(state) {
    const { live, ending, delay } = this.#member;
    if (delay) return refusalSentence(delay);
    if (!live && !ending)
      return state.clock
        ? _('The board and the clocks may be out of date.')
        : _('The board may be out of date.');
    if (this.#awaitsHint) return _('Looking for a hint...');
    if (this.#hint) return hintSentence(this.#hint, this.#board.openCount);
    return whereSentence(state) || dotted(rulesName(state.rules), termsName(state));
  }

  /** @param {number} cell */
  #move(cell) {
    const { state, myTurn, seated } = this.#member;
    if (myTurn) this.#member.move(cell, this.#board.looksOpen(cell));
    else if (seated && state?.turn) toast(_('It is not your turn.'));
  }
}
