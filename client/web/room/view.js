// A room: the players, the board, what is going on, and the chat.

import { Board } from '../board/board.js';
import { pictureOf, shapeOf } from '../board/drawing.js';
import { html, redraw, write } from '../dom.js';
import {
  cellName,
  news,
  refusalSentence,
  rulesInWords,
  rulesName,
  timeControlName,
  turnSentence,
  whereSentence,
} from '../text/phrases.js';
import { dotted, either, say } from '../text/say.js';
import { announce, entitle, ringBell, toast, toastRefusal } from '../widgets/notices.js';
import { deadEnd, loading } from '../widgets/trouble.js';
import { actionBar } from './actions.js';
import { chatPanel } from './chat.js';
import { doorstep, invitation } from './invitation.js';
import { outcomeCard, promptCard } from './prompts.js';
import { scoreboard } from './scoreboard.js';

/** @import { App } from '../app.js' */
/** @import { Mark, State } from '../net/protocol.js' */
/** @import { Visit } from '../net/visit.js' */
/** @typedef {{element: HTMLElement, show: (state: State) => void, tick?: () => void}} Part */

const TICK_MS = 100;
const LONG_WAIT_MS = 10000;
const MOST_HINTS_NAMED = 4;

export class RoomView {
  #app;
  #visit;
  #root = html('div');
  #status = html('strong');
  #detail = html('span');
  #facts = html('strong');
  #welcome = html('div', { class: 'welcome' });
  /** @type {Board | undefined} */
  #board;
  /** @type {Part[]} */
  #parts = [];
  /** @type {State | undefined} */
  #shown;
  /** @type {{cell: number, mark: Mark} | undefined} drawn at the click, before the server answers */
  #pending;
  /** @type {number[]} */
  #hints = [];
  /** @type {number | undefined} */
  #waitingSince;

  /**
   * @param {App} app
   * @param {Visit} visit
   */
  constructor(app, visit) {
    this.#app = app;
    this.#visit = visit;
  }

  /**
   * @param {HTMLElement} main
   * @param {AbortSignal} signal
   */
  mount(main, signal) {
    const timer = setInterval(() => this.#parts.forEach((part) => part.tick?.()), TICK_MS);
    signal.addEventListener('abort', () => clearInterval(timer));
    main.addEventListener('keydown', (event) => this.#press(event), { signal });
    main.append(this.#root);
    this.#visit.on('change', () => this.#update(), signal);
    this.#visit.on('chat', () => this.#update(), signal);
    this.#visit.on('refusal', toastRefusal, signal);
    this.#update();
  }

  #update() {
    const { state, ending, room } = this.#visit;
    // A result stays on show when its room closes, so that the game can still be reviewed.
    if (state && (!ending || (ending === 'closed' && state.result))) {
      redraw(this.#root, 'room', () => [this.#build(state)]);
      this.#show(state);
      return;
    }
    this.#parts = [];
    this.#board = this.#shown = undefined;
    entitle(say('room.title', { room }));
    if (!ending) redraw(this.#root, 'loading', () => [loading(say('room.entering'))]);
    else if (redraw(this.#root, ending, () => [this.#explain(ending)]))
      announce(this.#root.querySelector('h1')?.textContent ?? '');
  }

  /** @param {NonNullable<Visit['ending']>} ending */
  #explain(ending) {
    const visit = this.#visit;
    const retry = (/** @type {string} */ label) =>
      html('button', { class: 'primary', click: () => visit.retry() }, label);
    if (ending === 'closed') return deadEnd(say('room.closed'));
    if (ending === 'replaced')
      return deadEnd(
        say('room.replaced'),
        retry(say('room.playHere')),
        html('button', { click: () => visit.watch() }, say('lobby.watch')),
      );
    if (['no_such_room', 'bad_request'].includes(ending.code)) return deadEnd(say('error.no_such_room'));
    return deadEnd(refusalSentence(ending), retry(say('action.retry')));
  }

  /** @param {State} state */
  #build(state) {
    const visit = this.#visit;
    const board = new Board(shapeOf(state), (cell) => this.#move(cell));
    const [scores, outcome, prompt, actions, chat] = [
      scoreboard(visit),
      outcomeCard(visit),
      promptCard(visit),
      actionBar(this.#app, visit, () => this.#hint()),
      chatPanel(visit),
    ];
    const about = rulesInWords(state.rules);
    this.#board = board;
    this.#parts = [scores, outcome, prompt, actions, chat];
    return html(
      'div',
      { class: 'room' },
      html('h1', { class: 'unseen' }, say('room.title', { room: state.room })),
      html(
        'div',
        { class: 'above' },
        this.#welcome,
        scores.element,
        html('p', { class: 'status' }, this.#status, this.#detail),
      ),
      board.element,
      html(
        'div',
        { class: 'below' },
        outcome.element,
        prompt.element,
        actions.element,
        chat.element,
        html('p', { class: 'facts' }, this.#facts, about),
      ),
    );
  }

  /** @param {State} state */
  #show(state) {
    const { seat, myTurn, seated } = this.#visit;
    const hadFocus =
      this.#root.contains(document.activeElement) || document.activeElement === this.#root.parentElement;
    if (state !== this.#shown) this.#notice(state);
    this.#root.classList.toggle('my-turn', myTurn);
    this.#root.classList.toggle('playing', seated && state.status === 'playing');
    this.#showBoard(state);
    this.#showWelcome(state);
    for (const part of this.#parts) part.show(state);
    write(this.#status, turnSentence(state, seat));
    const kind = dotted(rulesName(state.rules), timeControlName(state.clock));
    write(this.#detail, this.#hints.length ? this.#hintSentence(state) : whereSentence(state) || kind);
    write(
      this.#facts,
      dotted(say('room.title', { room: state.room }), say('room.game', { game: state.game })),
    );
    entitle(dotted(turnSentence(state, seat), state.room));
    if (hadFocus) this.#keepFocus(state);
  }

  /**
   * When the focused button has gone, the keys go on working from the board.
   * @param {State} state
   */
  #keepFocus(state) {
    const focused = document.activeElement;
    const inSight = focused instanceof HTMLElement && this.#root.contains(focused) && focused.offsetParent;
    if (!inSight && state.status !== 'waiting') this.#board?.focus();
  }

  /**
   * Tells of what has changed.
   * @param {State} state
   */
  #notice(state) {
    const { seat, myTurn } = this.#visit;
    const before = this.#shown;
    const samePosition = before?.position === state.position && before.board === state.board;
    this.#shown = state;
    announce(news(before, state, seat));
    if (samePosition && before.offer?.by === seat && !state.offer && before.status === state.status)
      toast(say('offered.gone'));
    if (!samePosition || !myTurn) {
      this.#pending = undefined;
      this.#hints = [];
    }
    if (myTurn && performance.now() - (this.#waitingSince ?? Infinity) > LONG_WAIT_MS) ringBell();
    this.#waitingSince = myTurn ? undefined : (this.#waitingSince ?? performance.now());
  }

  /** @param {State} state */
  #showBoard(state) {
    const picture = { ...pictureOf(state), stars: this.#hints };
    if (this.#pending) {
      const { cell, mark } = this.#pending;
      this.#board?.show({
        ...picture,
        board: state.board.slice(0, cell) + mark + state.board.slice(cell + 1),
        last: cell,
        stars: [],
      });
    } else {
      this.#board?.show(picture, (this.#visit.myTurn && state.turn) || undefined);
    }
  }

  /** @param {State} state */
  #showWelcome(state) {
    const visit = this.#visit;
    const waiting = state.status === 'waiting';
    const facts = [waiting, visit.seated, visit.seated || visit.savedSeats.length];
    if (
      redraw(this.#welcome, facts, () => [
        visit.seated ? waiting && invitation(visit) : doorstep(visit, state),
      ])
    )
      scrollTo(0, 0);
  }

  /** @param {number} cell */
  async #move(cell) {
    const { state, myTurn, seated } = this.#visit;
    if (!state?.turn || !seated || this.#pending) return;
    if (!myTurn) {
      toast(say('error.not_your_turn'));
      return;
    }
    if (this.#board?.looksOpen(cell)) this.#pending = { cell, mark: state.turn };
    this.#showBoard(state);
    if (await this.#visit.act('move', { cell })) return;
    this.#pending = undefined;
    if (this.#shown) this.#showBoard(this.#shown);
  }

  async #hint() {
    /** @type {import('../net/protocol.js').Hint | undefined} */
    const hint = await this.#visit.ask('hint');
    const state = this.#shown;
    if (!hint || !state || (hint.position ?? state.position) !== state.position) return;
    this.#hints = hint.cells;
    this.#show(state);
    announce(this.#hintSentence(state));
  }

  /** @param {State} state */
  #hintSentence({ width }) {
    const count = this.#hints.length;
    if (count > MOST_HINTS_NAMED) return say('hint.many', { count });
    return say('hint.cells', { cells: either(this.#hints.map((cell) => cellName(cell, width))) });
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (
      event.target instanceof HTMLInputElement ||
      event.altKey ||
      event.ctrlKey ||
      event.metaKey ||
      event.repeat
    )
      return;
    if (/^[1-9]$/.test(event.key)) this.#board?.playNumber(Number(event.key));
  }
}
