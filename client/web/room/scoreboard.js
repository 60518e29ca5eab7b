// Who is playing, their wins and their clocks.

import { markIcon } from '../board/marks.js';
import { html, write } from '../dom.js';
import { MARKS } from '../net/protocol.js';
import { clockFace, kindOf, playerName } from '../text/phrases.js';
import { dotted, say } from '../text/say.js';

/** @import { Mark, State } from '../net/protocol.js' */
/** @import { Visit } from '../net/visit.js' */
/** @import { Part } from './view.js' */

const LOW_TIME_MS = 10000;

/**
 * @param {Visit} visit
 * @param {Mark} mark
 * @returns {Required<Part>}
 */
function seatCard(visit, mark) {
  const [name, note, clock] = [
    html('strong', { dir: 'auto' }),
    html('small'),
    html('span', { class: 'clock', role: 'timer' }),
  ];
  const element = html('div', { class: `seat ${mark}` }, markIcon(mark), name, note, clock);

  const tick = () => {
    const { timing } = visit;
    if (!timing?.state.clock || (!timing.live && clock.textContent)) return;
    const { running, [/** @type {const} */ (`${mark}_ms`)]: sentMs } = timing.state.clock;
    const leftMs = sentMs - (running === mark ? timing.elapsedMs : 0);
    write(clock, clockFace(leftMs));
    clock.classList.toggle('low', leftMs < LOW_TIME_MS);
  };

  /** @param {State} state */
  const show = ({ players, turn }) => {
    const player = players[mark];
    const absence = player && (player.left ? say('seat.left') : !player.online && say('seat.offline'));
    write(name, player ? playerName(player) : say('seat.free'));
    write(note, dotted(visit.seat === mark && say('seat.you'), kindOf(player), absence));
    element.classList.toggle('to-move', turn === mark);
    element.classList.toggle('absent', !player || Boolean(absence));
    tick();
  };
  return { element, show, tick };
}

/**
 * @param {Visit} visit
 * @returns {Part}
 */
export function scoreboard(visit) {
  const [x, o] = MARKS.map((mark) => seatCard(visit, mark));
  const [wins, spoken, ties, watchers] = [
    html('strong', { 'aria-hidden': 'true' }),
    html('span', { class: 'unseen' }),
    html('small'),
    html('small'),
  ];
  return {
    element: html(
      'div',
      { class: 'scoreboard' },
      x.element,
      html('div', { class: 'score' }, wins, spoken, ties, watchers),
      o.element,
    ),
    show(state) {
      const { score, spectators } = state;
      x.show(state);
      o.show(state);
      write(wins, `${score.x}–${score.o}`);
      write(
        spoken,
        MARKS.map((mark) => `${mark.toUpperCase()}: ${say('score.wins', { count: score[mark] })}.`).join(' '),
      );
      write(ties, score.draws ? say('score.ties', { count: score.draws }) : '');
      write(watchers, spectators ? say('room.watchers', { count: spectators }) : '');
    },
    tick() {
      x.tick();
      o.tick();
    },
  };
}
