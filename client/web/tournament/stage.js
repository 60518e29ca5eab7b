// The projector's view: the way in, then the boards beside the standings, then the podium.

import { html, redraw, write } from '../dom.js';
import { tournamentPath } from '../routes.js';
import { dotted, sentences } from '../text/lists.js';
import { _ } from '../text/translate.js';
import { announce } from '../widgets/notices.js';
import { qrCode } from '../widgets/qr.js';
import { Boards } from './boards.js';
import { PACE, controlRow, reclaimList } from './controls.js';
import { linkTo } from './desk.js';
import { entrantCloud, ladder } from './ladder.js';
import { button, drawnPart, tournamentPage } from './parts.js';
import { podium } from './podium.js';
import { pairingSentence, playersName, stageName, termsOf, waitingSentence } from './words.js';

/** @import { App } from '../app.js' */
/** @import { Following } from './following.js' */
/** @import { Part } from './parts.js' */

const MOST_BYES_TOLD = 2;

/** @param {import('../net/protocol.js').StandingsPage} standings */
const wonOnTieBreaks = ({ players }) =>
  players
    .slice(0, 3)
    .some((row, at) => row.points === players[at + 1]?.points && row.rank !== players[at + 1].rank);

/** @param {string} url */
const isLoopback = (url) => /^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(url).hostname);

/** @param {Following} following as one would type it */
const siteOf = ({ link }) => link.address('').replace(/^http:\/\//, '');

/**
 * @param {Following} following
 * @returns {Part}
 */
function marquee(following) {
  const [name, stage, wait] = [html('h1', { dir: 'auto' }), html('strong'), html('p', { role: 'timer' })];
  const tick = () => {
    const { standings, elapsedMs } = following;
    if (standings) write(wait, waitingSentence(standings, elapsedMs));
    wait.classList.toggle('soon', standings?.next_round_ms !== undefined);
  };
  return {
    element: html('div', { class: 'marquee' }, name, wait, stage),
    show(standings) {
      const text = standings.status === 'open' ? playersName(standings.entrants) : stageName(standings);
      if (text !== stage.textContent) announce(text);
      write(name, standings.name);
      write(stage, text);
      tick();
    },
    tick,
  };
}

/**
 * @param {Following} following
 * @param {AbortSignal} signal
 */
const poster = (following, signal) =>
  drawnPart(
    html('div', { class: 'poster' }),
    ({ status }) => status === 'open' && following.link.welcome && linkTo(following),
    (url, standings) => [
      html('h2', {}, _('Scan to play')),
      qrCode(following.link, url, signal),
      html('p', {}, _('Or open this address, and type the code')),
      html('strong', {}, siteOf(following)),
      html('b', { class: 'code' }, following.code),
      isLoopback(url) && html('p', { class: 'mistake' }, _('Only this computer can open that address.')),
      standings.has_password && html('p', {}, _('The organiser has the password.')),
    ],
  );

/**
 * @param {Following} following
 * @returns {Part}
 */
function footer(following) {
  const [note, manage] = [
    html('p'),
    html('a', { class: 'button small', href: tournamentPath(following.code) }),
  ];
  const controls = controlRow(following, PACE);
  const fullScreen = () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  return {
    element: html(
      'div',
      { class: 'footer' },
      note,
      controls.element,
      manage,
      document.fullscreenEnabled && button(_('Full screen'), fullScreen),
    ),
    show(standings) {
      const { status, takes_entries: open, unplayed = [] } = standings;
      const on = status === 'running' || status === 'paused';
      const byes = on && unplayed.length <= MOST_BYES_TOLD ? unplayed.filter(({ o }) => !o) : [];
      const way = `${siteOf(following)}${tournamentPath(following.code)}`;
      const text = dotted(
        status === 'open' ? termsOf(standings) : on && open ? _('Play at %s', way) : way,
        status === 'finished' && wonOnTieBreaks(standings) && _('Tie-breaks decide between equal points.'),
        sentences(...byes.map((bye) => pairingSentence(bye))),
      );
      redraw(note, text, () => [text]);
      write(manage, status === 'finished' ? _('Results') : following.token ? _('Manage') : _('Standings'));
      controls.show(standings);
    },
  };
}

/**
 * @param {App} app
 * @param {string} code
 * @param {AbortSignal} signal
 */
export function stageView(app, code, signal) {
  const following = app.usher.following(code);
  const build = () => {
    const [top, bottom, reclaims] = [marquee(following), footer(following), reclaimList(following)];
    const [invitation, steps] = [poster(following, signal), podium()];
    const [boards, entrants, side] = [new Boards(app, signal), entrantCloud(), ladder(following)];
    const scene = html(
      'div',
      { class: 'scene' },
      ...[invitation, entrants, boards, steps, side].map((part) => part.element),
    );
    const element = html('div', { class: 'stage' }, top.element, scene, reclaims.element, bottom.element);
    // Those that measure the room that is left come last.
    return { element, parts: [top, bottom, reclaims, invitation, steps, side, entrants, boards] };
  };
  return tournamentPage(following, build, signal);
}
