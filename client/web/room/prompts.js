// The cards that want an answer: a result, an offer, an absent opponent.

import { html, redraw, write } from '../dom.js';
import { openRematch } from '../lobby/setup.js';
import { other } from '../net/game.js';
import { MARKS } from '../net/protocol.js';
import { reviewPath } from '../routes.js';
import { sentences } from '../text/lists.js';
import { levelName, nameOf, ratingName } from '../text/names.js';
import {
  OFFERS,
  countdownSentence,
  droppedOfferSentence,
  offerSentence,
  overallSentence,
  resultSentence,
} from '../text/standing.js';
import { _ } from '../text/translate.js';
import { announce, toastIfOutOfSight } from '../widgets/notices.js';
import { settle } from '../widgets/settle.js';

/** @import { Membership } from '../net/membership.js' */
/** @import { State } from '../net/protocol.js' */
/** @import { Part } from './view.js' */

/** @param {Element} card one that has come, gone or changed, and so moved what is below it */
const settleAround = (card) => settle(card.parentElement ?? card);

/**
 * Each button answers the offer that it was drawn for, and no later one.
 * @param {Membership} member
 * @param {State} state
 */
function offerButtons(member, { offer }) {
  if (!offer?.number) return [];
  const { number, kind } = offer;
  /** @type {(answer: 'accept' | 'decline', label: string) => HTMLElement} */
  const button = (answer, label) =>
    html(
      'button',
      { class: answer === 'accept' && 'primary', click: () => member.answer(answer, number) },
      label,
    );
  // An offer that this page has no words for is not one to accept blindly.
  const acceptable = member.may('accept') && Object.hasOwn(OFFERS, kind);
  return [
    acceptable && button('accept', kind === 'rematch' && !offer.rules ? _('Play again') : _('Accept')),
    member.may('decline') && button('decline', _('Decline')),
    member.may('withdraw') && button('decline', _('Withdraw')),
  ];
}

/**
 * @param {Membership} member
 * @param {State} state
 */
function remarkOn({ ending, seat }, state) {
  const leaver = MARKS.find((mark) => state.players[mark]?.left);
  if (ending) return _('The room has closed.');
  if (leaver) return _('%s has left.', nameOf(state.players, leaver));
  return offerSentence(state, seat) || droppedOfferSentence(state, seat);
}

/**
 * @param {Membership} member
 * @param {State} state
 */
function ratingSentence({ seat }, { players, rated }) {
  const player = rated && (seat === 'x' || seat === 'o') && players[seat];
  return player ? _('Your rating: %s.', ratingName(player)) : '';
}

/**
 * The step up or down that the server suggests against the computer.
 * @param {Membership} member
 * @param {State} state
 */
function nextLevelButton(member, { position, next_level: next }) {
  if (!next) return undefined;
  const { computer, strength, harder } = next;
  const name = levelName(computer, strength);
  return html(
    'button',
    { click: () => member.ask('rematch', { position, computer, strength }) },
    harder ? _('Harder: %s', name) : _('Easier: %s', name),
  );
}

/**
 * @param {Membership} member
 * @param {State} state
 */
function outcome(member, state) {
  const { room, game, position, offer, moves } = state;
  const again = html(
    'button',
    { class: 'primary', click: () => member.ask('rematch', { position }) },
    _('Play again'),
  );
  return html(
    'section',
    { class: 'card outcome' },
    html('h2', {}, resultSentence(state, member.seat)),
    html('p', { class: 'quiet' }, overallSentence(state)),
    html('p', { class: 'quiet' }, ratingSentence(member, state)),
    html('p', { class: 'remark' }, remarkOn(member, state)),
    html(
      'div',
      { class: 'buttons' },
      member.may('rematch') && !offer && again,
      member.may('rematch') && nextLevelButton(member, state),
      ...offerButtons(member, state),
      moves.length > 0 && html('a', { class: 'button', href: reviewPath(room, game) }, _('Review')),
      member.may('rematch') &&
        member.link.offers('players') &&
        html('button', { click: () => openRematch(member, state) }, _('Another board')),
    ),
  );
}

/**
 * @param {Membership} member
 * @returns {Part}
 */
export function outcomeCard(member) {
  const element = html('div');
  return {
    element,
    show(state) {
      const { result, game, offer } = state;
      const wasEmpty = !element.firstChild;
      const facts = result && [
        game,
        offer,
        remarkOn(member, state),
        ratingSentence(member, state),
        member.seat,
        member.may('rematch'),
      ];
      if (!redraw(element, facts, () => [result && outcome(member, state)]) || !member.seated) return;
      if (result || !wasEmpty) settleAround(element);
      // On a phone the result is below the fold, and the next game is back at the top.
      if (result) element.firstElementChild?.scrollIntoView({ block: 'nearest' });
      else scrollTo(0, 0);
    },
  };
}

/**
 * @param {Membership} member
 * @returns {Part}
 */
export function offerCard(member) {
  const element = html('div');
  return {
    element,
    show(state) {
      const text = !state.result && remarkOn(member, state);
      const card = () =>
        html(
          'div',
          { class: 'card prompt' },
          html('p', {}, text),
          html('div', { class: 'buttons' }, ...offerButtons(member, state)),
        );
      const facts = text && [text, state.offer, member.may('decline')];
      if ((!text && !element.firstChild) || !redraw(element, facts, () => [text && card()])) return;
      settleAround(element);
      // Scrolling to it would move the board under a finger.
      if (text && member.seated) toastIfOutOfSight(element, text);
    },
  };
}

/**
 * Whom the game waits for, and until when.
 * @param {Membership} member
 */
function waitSentence(member) {
  const { latest: state, live, seat, elapsedMs } = member;
  if (!live || state?.status !== 'playing') return '';
  const { players, countdown } = state;
  const rival = seat === 'x' || seat === 'o' ? other(seat) : undefined;
  const absence = rival && !players[rival]?.online ? _('%s is offline.', nameOf(players, rival)) : '';
  if (member.may('claim')) return sentences(absence, _('You may claim the win now.'));
  if (!countdown) return absence;
  return sentences(
    countdown.kind === 'abort' && absence,
    countdownSentence(players, { ...countdown, ms: countdown.ms - elapsedMs }, seat),
  );
}

/**
 * @param {Membership} member
 * @returns {Part}
 */
export function waitCard(member) {
  const sentence = html('p');
  const click = () => member.ask('claim', { position: member.latest?.position });
  const claim = html('button', { class: 'primary', hidden: true, click }, _('Claim the win'));
  const element = html('div', { class: 'card prompt', hidden: true }, sentence, claim);

  const tick = () => {
    const text = waitSentence(member);
    const mayClaim = Boolean(text) && member.may('claim');
    if (mayClaim && claim.hidden) announce(text);
    if (element.hidden !== !text || claim.hidden === mayClaim) settleAround(element);
    const appears = text && element.hidden;
    write(sentence, text);
    element.hidden = !text;
    claim.hidden = !mayClaim;
    if (appears && member.seated) toastIfOutOfSight(sentence, text);
  };
  return { element, show: tick, tick };
}
