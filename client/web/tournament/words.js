// A tournament in words: its terms, how far it has come, and a player's part in it.

import { other } from '../net/game.js';
import { dotted, sentences } from '../text/lists.js';
import { rulesName, termsName } from '../text/names.js';
import { clockFace, waitName } from '../text/time.js';
import { N_, _, ngettext, phraseFor } from '../text/translate.js';

/** @import { Mark, PairingReport, StandingRow, StandingsPage, TournamentSummary } from '../net/protocol.js' */
/** @import { Following } from './following.js' */

const FORMAT_NAMES = {
  'round-robin': N_('Round robin'),
  'swiss': N_('Swiss'),
  'knockout': N_('Knockout'),
  'arena': N_('Arena'),
};

const FORMAT_RULES = {
  'round-robin': N_('Everyone meets everyone.'),
  'swiss': N_('Everyone plays every round, against someone with a like score.'),
  'knockout': N_('Whoever loses is out, until one is left.'),
  'arena': N_('Whoever is free plays again at once, until the time is up.'),
};

const STOP_REASONS = {
  no_pairing: N_('All who are left have met already.'),
  too_few: N_('Too few players are left.'),
  limit: N_('It has reached the most games that a tournament may have.'),
  deserted: N_('Nobody came to play.'),
};

const ENTRANT_STATUSES = {
  sitting_out: N_('sitting out'),
  withdrawn: N_('withdrew'),
  removed: N_('removed'),
  eliminated: N_('knocked out'),
};

const ENDINGS = {
  forfeit: N_('%s did not come to play.'),
  absent: N_('%s was away too long, and lost the games that were left.'),
  left: N_('%s left, and lost the games that were left.'),
  ruled: N_('The organiser decided the result.'),
  called_off: N_('The match was called off, and does not count.'),
};

const OWN_ENDINGS = {
  forfeit: N_('You were not there when the match began.'),
  absent: N_('You were away too long, and lost the games that were left.'),
  left: N_('You left, and lost the games that were left.'),
};

const REASONS_FOR_BEING_OUT = {
  sitting_out: N_('You are sitting out, since you missed a game.'),
  withdrawn: N_('You have left the tournament.'),
  removed: N_('The organiser has removed you from the tournament.'),
  eliminated: N_('You are out of the tournament. You can watch the rest.'),
};

/** @param {string} format */
export const formatName = (format) => phraseFor(FORMAT_NAMES, format) ?? format;

/** @param {string} format */
export const formatInWords = (format) => phraseFor(FORMAT_RULES, format) ?? '';

/** @param {StandingRow} row */
export const entrantNote = ({ status, bot }) => dotted(bot && 'bot', phraseFor(ENTRANT_STATUSES, status));

/** @param {number} points as in "2½" */
export function score(points) {
  const fraction = ['', '¼', '½', '¾'][(points % 1) * 4];
  return fraction ? `${Math.floor(points) || ''}${fraction}` : String(points);
}

/** @param {number} points */
export const pointsName = (points) => ngettext('%s point', '%s points', Math.ceil(points), score(points));

/** @param {number} count */
export const playersName = (count) => ngettext('%d player', '%d players', count, count);

/** @param {number} count */
export const roundsName = (count) => ngettext('%d round', '%d rounds', count, count);

/** @param {number} count */
export const gamesName = (count) => ngettext('%d game a match', '%d games a match', count, count);

/** @param {TournamentSummary} summary */
export const termsOf = (summary) =>
  dotted(formatName(summary.format), rulesName(summary.rules), termsName(summary));

/**
 * @param {Pick<TournamentSummary, 'format' | 'rounds'>} tournament
 * @param {number} round
 */
export function roundName({ format, rounds }, round) {
  if (format === 'arena') return formatName(format);
  if (format === 'knockout' && round === rounds) return _('Final');
  if (format === 'knockout' && round + 1 === rounds) return _('Semi-finals');
  if (format === 'knockout' && round + 2 === rounds) return _('Quarter-finals');
  return rounds ? _('Round %d of %d', round, rounds) : _('Round %d', round);
}

/** @param {TournamentSummary} summary */
export function stageName(summary) {
  if (summary.status === 'open') return _('Open for entries');
  if (summary.status === 'finished') return _('Final results');
  return dotted(roundName(summary, summary.round), summary.status === 'paused' && _('Paused'));
}

/**
 * What a tournament that has started is waiting for.
 * @param {StandingsPage} standings
 * @param {number} elapsedMs since they came
 */
export function waitingSentence(standings, elapsedMs) {
  const { status, why, playing, next_round_ms: nextMs, ends_in_ms: endsMs } = standings;
  const still = playing > 0 && ngettext('%d match is on.', '%d matches are on.', playing, playing);
  if (status !== 'running') return sentences(phraseFor(STOP_REASONS, why), status === 'paused' && still);
  if (nextMs !== undefined) return _('The next round starts in %s.', waitName(nextMs - elapsedMs));
  if (endsMs === undefined) return still || _('The organiser starts the next round.');
  if (endsMs <= elapsedMs) return _('Time is up. The last games are being finished.');
  return _('%s left', clockFace(endsMs - elapsedMs).replace(/\.\d$/, ''));
}

/**
 * @param {PairingReport} pairing
 * @param {Mark} mark
 */
export const sideName = (pairing, mark) => pairing[`${mark}_name`] ?? '';

/**
 * How a pairing went, or nothing while it is on.
 * @param {PairingReport} pairing
 * @param {string} [reader] a player's id
 */
export function pairingSentence(pairing, reader) {
  const { result, ending, missing } = pairing;
  const own = reader && (pairing.x === reader ? 'x' : pairing.o === reader && 'o');
  if (!result) return '';
  if (ending === 'bye')
    return own
      ? _('You have a bye: nobody was left to play you, so you get the point.')
      : _('%s has a bye.', pairing.x_name);
  const how = () => {
    if (missing === 'both') return _('Neither player was there.');
    const absentee = missing === 'x' || missing === 'o' ? sideName(pairing, missing) : '';
    return (missing === own && phraseFor(OWN_ENDINGS, ending)) || phraseFor(ENDINGS, ending, absentee);
  };
  return sentences(how(), ending !== 'called_off' && verdict(pairing, own || undefined));
}

/**
 * @param {PairingReport} pairing
 * @param {Mark | undefined} own the reader's side
 */
function verdict(pairing, own) {
  const { result } = pairing;
  if (result === 'draw') return _('The match is tied: half a point each.');
  if (result !== 'x' && result !== 'o') return _('Nobody gets the point.');
  if (result === own) return _('You won the match against %s.', sideName(pairing, other(result)));
  return _('%s won the match.', sideName(pairing, result));
}

/** @param {Following} following */
export function rankSentence({ place, standings }) {
  if (!place?.standing || !standings || standings.status === 'open') return '';
  const { rank, points } = place.standing;
  return _('Place %d of %d, with %s.', rank, standings.entrants, pointsName(points));
}

/**
 * What comes next for the player.
 * @param {Following} following
 */
export function nextSentence({ place, standings, elapsedMs, link }) {
  if (!place || !standings) return '';
  const out = phraseFor(REASONS_FOR_BEING_OUT, place.status);
  if (standings.status === 'finished') return _('The tournament has finished.');
  switch (place.next) {
    case 'start':
      return _('Keep this page open. Your first game opens by itself.');
    case 'play':
      return _('Your game is on.');
    case 'round':
      return sentences(waitingSentence(standings, elapsedMs), _('Your next game opens by itself.'));
    case 'opponent':
      return _('Your next game opens as soon as someone is free.');
    case 'resume':
      return sentences(_('The tournament is paused.'), _('Your next game opens by itself.'));
    case 'reinstate':
      return _(
        'Ask the organiser to put you back. Show them this: %s',
        reclaimCode(link.welcome?.player ?? ''),
      );
    case 'results':
      return _('You have played all your games. The others are finishing theirs.');
    default:
      return out ?? '';
  }
}

/** @param {string} player enough of an id to tell apart two who ask for one place */
export const reclaimCode = (player) => player.slice(0, 4).toUpperCase();
