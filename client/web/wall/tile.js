// One game on the wall.

import { Drawing, pictureOf, shapeOf } from '../board/drawing.js';
import { markIcon } from '../board/marks.js';
import { html, redraw, write } from '../dom.js';
import { Pacer } from '../net/pacer.js';
import { MARKS } from '../net/protocol.js';
import { roomPath } from '../routes.js';
import { dotted } from '../text/lists.js';
import { kindOf, playerName } from '../text/names.js';
import { _ } from '../text/translate.js';
import { badge } from '../widgets/badges.js';

/** @import { State } from '../net/protocol.js' */

/**
 * A few words, by mark and not by name, so that they fit the smallest tile.
 * @param {State} state
 */
function caption({ result, turn, players }) {
  if (result?.winner) return _('%s won.', result.winner.toUpperCase());
  if (result) return result.reason === 'aborted' ? _('Called off.') : _('A tie.');
  if (!turn) return '';
  return players[turn]?.online
    ? _('%s is to move.', turn.toUpperCase())
    : `${turn.toUpperCase()}: ${_('offline')}`;
}

export class Tile {
  #drawing;
  #pacer = new Pacer((state) => this.#show(state));
  #caption = html('small');
  #sides = MARKS.map((mark) => {
    const [name, wins] = [html('bdi'), html('b')];
    return { mark, name, wins, element: html('span', { class: 'side' }, markIcon(mark), name, wins) };
  });

  /** @param {State} state */
  constructor(state) {
    this.rules = state.rules;
    this.#drawing = new Drawing({ ...shapeOf(state), coordinates: false });
    this.element = html(
      'a',
      { href: roomPath(state.room) },
      ...this.#sides.map((side) => side.element),
      this.#drawing.element,
      this.#caption,
    );
  }

  /** @param {State} state */
  take(state) {
    this.element.classList.remove('outdated');
    this.#pacer.take(state);
  }

  /** Until its next state. */
  markOutdated() {
    this.element.classList.add('outdated');
  }

  /** @param {State} state */
  #show(state) {
    const { players, score, turn, result } = state;
    this.#drawing.show(pictureOf(state));
    for (const { mark, name, wins, element } of this.#sides) {
      const player = players[mark];
      const text = player && dotted(playerName(player), kindOf(player));
      redraw(name, [text, player?.host], () => [badge(player), text]);
      write(wins, String(score[mark]));
      element.classList.toggle('to-move', turn === mark);
    }
    write(this.#caption, caption(state));
    this.element.classList.toggle('over', Boolean(result));
  }
}
