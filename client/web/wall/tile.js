// One game on the wall.

import { Drawing, pictureOf, shapeOf } from '../board/drawing.js';
import { markIcon } from '../board/marks.js';
import { html, write } from '../dom.js';
import { Pacer } from '../net/pacer.js';
import { MARKS } from '../net/protocol.js';
import { roomPath } from '../routes.js';
import { kindOf, nameOf, resultSentence, turnSentence } from '../text/phrases.js';
import { dotted } from '../text/say.js';

/** @import { State } from '../net/protocol.js' */

export class Tile {
  #drawing;
  #pacer = new Pacer((state) => this.#show(state));
  #status = html('small');
  #sides = MARKS.map((mark) => {
    const [name, wins] = [html('bdi'), html('b')];
    return { mark, name, wins, element: html('span', { class: 'side' }, markIcon(mark), name, wins) };
  });

  /** @param {State} state */
  constructor(state) {
    this.#drawing = new Drawing({ ...shapeOf(state), coordinates: false });
    const link = html(
      'a',
      { href: roomPath(state.room) },
      ...this.#sides.map((side) => side.element),
      this.#drawing.element,
      this.#status,
    );
    this.element = html('li', {}, link);
  }

  /** @param {State} state */
  take(state) {
    this.#pacer.take(state);
  }

  /** @param {State} state */
  #show(state) {
    const { players, score, turn, result } = state;
    this.#drawing.show(pictureOf(state));
    for (const { mark, name, wins, element } of this.#sides) {
      write(name, dotted(nameOf(players, mark), kindOf(players[mark])));
      write(wins, String(score[mark]));
      element.classList.toggle('to-move', turn === mark);
    }
    write(
      this.#status,
      result ? resultSentence(state, result, 'spectator') : turnSentence(state, 'spectator'),
    );
  }
}
