// Who is playing, their wins and their clocks.

import { markIcon } from '../board/marks.js';
import { html, redraw, write } from '../dom.js';
import { MARKS } from '../net/protocol.js';
import { dotted } from '../text/lists.js';
import { kindOf, playerName, ratingName } from '../text/names.js';
import { scoreSentence } from '../text/standing.js';
import { clockFace } from '../text/time.js';
import { _, ngettext } from '../text/translate.js';
import { badge } from '../widgets/badges.js';

/** @import { Membership } from '../net/membership.js' */
/** @import { Mark, State } from '../net/protocol.js' */
/** @import { Part } from './view.js' */

const LOW_TIME_MS = 10000;
const UNKNOWN_TIME = '–:––';

/**
 * @param {Membership} member
 * @param {Mark} mark
 * @returns {Required<Part>}
 */
function seatCard(member, mark) {
  const [name, note, face] = [
    html('strong', { dir: 'auto' }),
    html('small'),
    html('span', { class: 'clock', role: 'timer' }),
  ];
  const element = html('div', { class: `seat ${mark}` }, markIcon(mark), name, note, face);

  const tick = () => {
    const { latest, live, elapsedMs } = member;
    if (!latest?.clock) {
      write(face, '');
      return;
    }
    const known = live || latest.status !== 'playing';
    const leftMs = latest.clock[`${mark}_ms`] - (latest.clock.running === mark ? elapsedMs : 0);
    write(face, known ? clockFace(leftMs) : UNKNOWN_TIME);
    face.classList.toggle('low', known && leftMs < LOW_TIME_MS);
  };

  /** @param {State} state */
  const show = ({ players, turn, clock }) => {
    const player = players[mark];
    const absence = player && (player.left ? _('has left') : !player.online && _('offline'));
    const about = dotted(member.seat === mark && _('you'), kindOf(player), ratingName(player), absence);
    write(name, player ? playerName(player) : _('Free seat'));
    // On a phone the name needs the whole of its line.
    redraw(note, [about, player?.host, player?.computer], () => [badge(player), about]);
    element.classList.toggle('plain', !note.firstChild);
    element.classList.toggle('timed', Boolean(clock));
    element.classList.toggle('to-move', turn === mark);
    element.classList.toggle('absent', !player || Boolean(absence));
    tick();
  };
  return { element, show, tick };
}

/**
 * @param {Membership} member
 * @returns {Part}
 */
export function scoreboard(member) {
  const [x, o] = MARKS.map((mark) => seatCard(member, mark));
  const [wins, spoken, ties, watchers] = [
    html('strong', { 'aria-hidden': 'true' }),
    html('span', { class: 'unseen' }),
    html('small', { 'aria-hidden': 'true' }),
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
      write(spoken, scoreSentence(state));
      write(ties, score.draws ? ngettext('%d tie', '%d ties', score.draws, score.draws) : '');
      write(watchers, spectators ? _('%d watching', spectators) : '');
    },
    tick() {
      x.tick();
      o.tick();
    },
  };
}
