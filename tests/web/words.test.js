// The parts of the client that need no browser.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';

import { Pacer } from '../../client/web/net/pacer.js';
import { pathOfTyped, routeOf } from '../../client/web/routes.js';
import { firstLesson, summarySentence, verdictSentence } from '../../client/web/text/coach.js';
import { english } from '../../client/web/text/en.js';
import { spanish } from '../../client/web/text/es.js';
import { clockFace, nameOf, overallSentence, resultSentence } from '../../client/web/text/phrases.js';

Object.defineProperty(globalThis, 'navigator', { value: { languages: ['de', 'en-GB'] } });

const ANA = { name: 'Ana', online: true };
const COMPUTER = { name: 'Computer', online: true, computer: 'best' };

function wordsOf(type) {
  const source = readFileSync(new URL('../../protocol/words.c', import.meta.url), 'utf8');
  const [list] = new RegExp(`^WORDS\\(${type},[^;]*`, 'm').exec(source);
  return [...list.matchAll(/"(\w+)"/g)].map(([, word]) => word);
}

test('Spanish has every phrase, and asks for no value that English lacks', () => {
  const values = (phrase) =>
    [...new Set(phrase.match(/\{\w+\}/g))].filter((value) => value !== '{message}').sort();
  assert.deepEqual(Object.keys(spanish), Object.keys(english));
  for (const key of Object.keys(english)) assert.deepEqual(values(spanish[key]), values(english[key]), key);
});

test("the protocol's words all have phrases", () => {
  const prefixes = { Why: 'why', Level: 'level', OfferKind: 'offer', Status: 'status', Outlook: 'exact' };
  const keys = Object.entries(prefixes).flatMap(([type, prefix]) =>
    wordsOf(type).map((word) => `${prefix}.${word}`),
  );
  assert(keys.includes('why.allowed_fork'));
  assert.deepEqual(
    keys.filter((key) => !english[key]),
    [],
  );
});

test('a result is told from where the reader sits', () => {
  const game = { rules: 'classic', moves: Array(9), players: { x: ANA, o: COMPUTER } };
  const told = (winner, reason, seat) => resultSentence(game, { winner, reason }, seat);
  assert.equal(told('x', 'line', 'x'), 'You won in 9 turns.');
  assert.equal(told('x', 'line', 'spectator'), 'Ana won in 9 turns.');
  assert.equal(told('o', 'line', 'x'), 'You have been defeated by a computer in 9 turns.');
  assert.equal(told('o', 'count', 'spectator'), 'Ana has fewer small boards. The computer won in 9 turns.');
  assert.equal(told(null, 'full', 'x'), "It's a tie: a cat's game.");
  assert.equal(told(null, 'aborted', 'x'), 'The game was called off, and scores nothing.');
  assert.equal(
    overallSentence({ ...game, score: { x: 0, o: 0, draws: 1, overall: 'o' } }),
    'Overall winner: the computer, which takes a tie.',
  );
  assert.equal(nameOf({ x: ANA, o: ANA }, 'o'), 'Ana (O)');
});

test('the coach says "any corner" only when every free corner will do', () => {
  const advice = (best) => {
    const moves = [{}, { cell: 1, before: 'draw', after: 'loss', why: 'newer', best }];
    return verdictSentence({ width: 3, height: 3, moves: [0, 1] }, { exact: true, moves }, 1);
  };
  assert.equal(advice([2, 6, 8]), 'Move 2 turned a draw into a loss. Any corner would have held.');
  assert.match(advice([4]), /The centre would have held/);
  assert.match(advice([2, 6]), /Playing c1 or a3 would have held/);
  assert.match(advice([2, 4, 6, 8]), /Playing c1, b2, a3 or c3 would have held/);
});

test("a review opens at the reader's own slip, or else where the loser's chances fell most", () => {
  const game = { first: 'o', players: { x: ANA, o: COMPUTER }, result: { winner: 'o', reason: 'line' } };
  const slip = { before: 'win', after: 'draw' };
  const slips = { exact: true, moves: [slip, slip] };
  assert.deepEqual(
    ['o', 'x', 'spectator'].map((seat) => firstLesson(game, slips, seat)),
    [0, 1, 1],
  );

  const moves = [0.2, 0.7, 0.3, 0.55, 0.45, 0.5].map((chance) => ({ before: 'draw', after: 'draw', chance }));
  assert.equal(firstLesson(game, { exact: false, moves }, 'x'), 3);
  assert.match(
    summarySentence(game, { exact: false, moves }),
    /fell most at move 4\. This review is an estimate/,
  );
});

test('a clock shows tenths near the end, and never less than nothing', () => {
  assert.deepEqual([-5, 9999, 10000, 61000, 3600000].map(clockFace), [
    '0:00.0',
    '0:09.9',
    '0:10',
    '1:01',
    '1:00:00',
  ]);
});

test('codes and links are read in any case and spacing', () => {
  assert.equal(pathOfTyped(' k7q-m2p\n'), '/r/K7QM2P');
  assert.equal(pathOfTyped('Play me: http://host:4286/r/K7QM2P#token=ab12!'), '/r/K7QM2P#token=ab12');
  assert.equal(pathOfTyped('K7QM2PX'), undefined);
  assert.deepEqual(routeOf('/r/k7qm2p/12/'), { view: 'review', room: 'K7QM2P', game: 12 });
});

test("merged moves are shown one by one, and a takeback drops the computer's waiting reply", async () => {
  const state = (moves, board) => ({
    game: 1,
    width: 3,
    height: 3,
    first: 'x',
    players: { x: ANA, o: COMPUTER },
    moves,
    board,
  });
  const shown = [];
  let notice = () => {};
  const pacer = new Pacer(({ board }) => notice(shown.push(board)));
  pacer.take(state([], '.........'));
  pacer.take(state([0, 4], 'x...o....'));
  pacer.take(state([], '.........'));
  pacer.take(state([8, 4], '....o...x'));
  assert.deepEqual(shown, ['.........', 'x........', '.........', '........x']);
  await new Promise((resolve) => (notice = resolve));
  assert.deepEqual(shown.slice(4), ['....o...x']);
});
