// What cells, players and rules are called.

import { other } from '../net/game.js';
import { MARKS } from '../net/protocol.js';
import { dotted } from './lists.js';
import { timeControlName } from './time.js';
import { N_, _, ngettext, phraseFor } from './translate.js';

/** @import { Level, Mark, Player, Players, TimeControl } from '../net/protocol.js' */

/** Those who give no name go by these on the server, and each reader translates them. */
export const GUEST = N_('Guest');
export const SECOND_PLAYER = N_('Player 2');
const STAND_INS = [GUEST, SECOND_PLAYER, N_('Friend')];

/** @type {Record<Level, string>} */
const LEVEL_NAMES = { random: N_('Random'), easy: N_('Easy'), medium: N_('Medium'), best: N_('Best') };

const SMALL_BOARD_NAMES = [
  [N_('top left'), N_('top middle'), N_('top right')],
  [N_('middle left'), N_('centre'), N_('middle right')],
  [N_('bottom left'), N_('bottom middle'), N_('bottom right')],
].flat();

export const RULES_NAMES = {
  'classic': N_('Classic'),
  'misere': N_('Misere'),
  'ultimate': N_('Ultimate'),
  'ultimate-count': N_('Ultimate by count'),
  'gomoku': N_('Gomoku'),
  'gomoku-exact': N_('Exact gomoku'),
};

const SPECIAL_RULES = {
  'misere': N_('Take turns on a 3x3 board. Whoever makes three in a row loses.'),
  'gomoku-exact': N_('Take turns on a 15x15 board. Exactly five in a row win; six do not.'),
  'ultimate': N_(
    'Win three small boards in a row. The cell that you pick sends your opponent to the matching small board, or anywhere if that one is closed.',
  ),
  'ultimate-count': N_(
    'Win three small boards in a row, or else more of them. The cell that you pick sends your opponent to the matching small board, or anywhere if that one is closed.',
  ),
};

/** @param {number} column */
export const columnName = (column) => String.fromCharCode('a'.charCodeAt(0) + column);

/**
 * @param {number} cell
 * @param {number} width
 */
export const cellName = (cell, width) => `${columnName(cell % width)}${Math.floor(cell / width) + 1}`;

/** @param {number} small one of Ultimate's nine boards */
export const smallBoardName = (small) => _(SMALL_BOARD_NAMES[small]);

/**
 * @param {Level} level
 * @param {number} [strength] which says more, where there is one
 */
export const levelName = (level, strength) =>
  strength ? _('Strength %d', strength) : (phraseFor(LEVEL_NAMES, level) ?? level);

/** @param {string} name */
export const personName = (name) => (STAND_INS.includes(name) ? _(name) : name);

/** @param {Player} player */
export const playerName = (player) => (player.computer ? _('Computer') : personName(player.name));

/**
 * Two players of one name are told apart by their marks.
 * @param {Players} players
 * @param {Mark} mark
 */
export function nameOf(players, mark) {
  const [player, rival] = [players[mark], players[other(mark)]];
  if (!player) return _('Free seat');
  const name = playerName(player);
  return rival && playerName(rival) === name ? `${name} (${mark.toUpperCase()})` : name;
}

/**
 * What plays the seat, if it is no person.
 * @param {Player | null} player
 */
export function kindOf(player) {
  if (player?.computer) return levelName(player.computer, player.strength);
  return player?.bot ? 'bot' : undefined;
}

/**
 * @param {Players} players
 * @param {Mark} mark
 */
export function fullName(players, mark) {
  const kind = kindOf(players[mark]);
  return nameOf(players, mark) + (kind ? ` (${kind})` : '');
}

/** @param {{rating?: number, provisional?: boolean, rating_change?: number} | null} player as in "1662? (+162)" */
export function ratingName(player) {
  if (player?.rating === undefined) return '';
  const change = player.rating_change === undefined ? undefined : Math.round(player.rating_change);
  const gain = change === undefined ? '' : `\u00a0(${change < 0 ? '−' : '+'}${Math.abs(change)})`;
  return `${Math.round(player.rating)}${player.provisional ? '?' : ''}${gain}`;
}

/** @param {{clock?: Partial<TimeControl>, days?: number, rated?: boolean}} terms */
export const termsName = ({ clock, days, rated }) =>
  dotted(
    timeControlName(clock),
    days ? ngettext('%d day a move', '%d days a move', days, days) : '',
    rated && _('Rated'),
  );

/** @param {Players} players */
export function pairing(players) {
  const names = MARKS.filter((mark) => players[mark]).map((mark) => fullName(players, mark));
  return names.length === 2 ? _('%s against %s', ...names) : names.join('');
}

/**
 * @param {string} rules
 * @returns {string[] | undefined} the width, the height and the run
 */
const sizeOf = (rules) => /^(\d+)x(\d+)k(\d+)$/.exec(rules)?.slice(1);

/** @param {string} rules */
export function rulesName(rules) {
  const size = sizeOf(rules);
  return size ? _('%dx%d, %d in a row', ...size) : (phraseFor(RULES_NAMES, rules) ?? rules);
}

/** @param {string} rules */
export function rulesInWords(rules) {
  const size = sizeOf(rules === 'classic' ? '3x3k3' : rules === 'gomoku' ? '15x15k5' : rules);
  if (!size) return phraseFor(SPECIAL_RULES, rules) ?? '';
  return _(
    'Take turns on a %dx%d board. The first with %d in a row, across, down or diagonally, wins.',
    ...size,
  );
}
