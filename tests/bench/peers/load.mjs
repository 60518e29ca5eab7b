// The load that every peer gets: rooms that play one drawn game and its rematch in a closed loop.
//
// `NAME-load.mjs PORT GAMES SECONDS` seats the players and prints `ready`. For each line on stdin it
// plays for SECONDS, waits for the answers still due and prints `moves=N`.

import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';

import { move, newGame, rematch } from './rules.mjs';

const DRAW = [0, 1, 2, 4, 3, 5, 7, 6, 8];
const ROOMS_SEATED_AT_ONCE = 20;
const PATIENCE_MS = 30_000;

/** One game and its rematch: who sends what, and the state that follows. A rematch has no cell. */
export const SCRIPT = writeScript();

function writeScript() {
  const steps = [...DRAW.map((cell, ply) => ({ seat: ply % 2, cell })), { seat: 0 }, { seat: 1 }];
  let state = newGame();
  return steps.map(({ seat, cell }) => {
    state = cell === undefined ? rematch(state, seat) : move(state, seat, cell);
    return { seat, cell, state };
  });
}

export function fail(reason) {
  console.error(`load: ${reason}`);
  process.exit(1);
}

/** A refusal can be silence, so no wait is endless. */
async function patiently(promise, what) {
  const timer = setTimeout(fail, PATIENCE_MS, `timed out waiting for ${what}`);
  const result = await promise;
  clearTimeout(timer);
  return result;
}

/** Counts the moves of a round, and holds the players whose turn came after its end. */
class Rounds {
  playing = false;
  moves = 0;
  waiting = [];
  onAllWaiting = () => {};

  constructor(games) {
    this.games = games;
  }

  giveTurn(player) {
    if (this.playing) player.send();
    else if (this.waiting.push(player) === this.games) this.onAllWaiting();
  }

  async play(seconds) {
    const settled = new Promise((resolve) => (this.onAllWaiting = resolve));
    this.moves = 0;
    this.playing = true;
    for (const player of this.waiting.splice(0)) player.send();
    await sleep(seconds * 1000);
    this.playing = false;
    await patiently(settled, 'the last states');
    return this.moves;
  }
}

class Player {
  version = 0; // How many states have come since the player sat down.

  constructor(peer, rounds, seat, socket) {
    Object.assign(this, { peer, rounds, seat, socket });
    socket.onMessage = (message) => this.receive(message);
    if (this.isDue) rounds.giveTurn(this);
  }

  get step() {
    return this.version % SCRIPT.length;
  }

  get isDue() {
    return SCRIPT[this.step].seat === this.seat;
  }

  send() {
    this.socket.send(this.peer.request(this.step, this.version, this.socket));
  }

  receive(message) {
    if (!this.peer.isStateAfter(this.step, message)) fail(`not the state that was due: ${message}`);
    const wasMove = SCRIPT[this.step].cell !== undefined;
    this.version++;
    if (!this.isDue) return;
    if (wasMove) this.rounds.moves++;
    this.rounds.giveTurn(this);
  }
}

async function seatPlayers(peer, port, rounds) {
  let rooms = 0;
  const seatRooms = async () => {
    while (rooms++ < rounds.games) {
      const sockets = await patiently(peer.openRoom(port), 'a room');
      sockets.forEach((socket, seat) => new Player(peer, rounds, seat, socket));
    }
  };
  await Promise.all(Array.from({ length: ROOMS_SEATED_AT_ONCE }, seatRooms));
}

function readArguments() {
  const numbers = process.argv.slice(2).map(Number);
  if (numbers.length !== 3 || !numbers.every((number) => number > 0) || !Number.isInteger(numbers[1])) {
    console.error(`usage: node ${process.argv[1]} PORT GAMES SECONDS`);
    process.exit(2);
  }
  return numbers;
}

/**
 * Runs the program for a peer, which has:
 * - `openRoom(port)`: a promise of the seated sockets of X and O;
 * - `request(step, version, socket)`: the frame that asks for a step of the script;
 * - `isStateAfter(step, message)`: whether a message holds the state after that step.
 */
export async function runLoad(peer) {
  const [port, games, seconds] = readArguments();
  const rounds = new Rounds(games);
  await seatPlayers(peer, port, rounds);
  console.log('ready');
  const lines = createInterface({ input: process.stdin })[Symbol.asyncIterator]();
  while (!(await lines.next()).done) console.log(`moves=${await rounds.play(seconds)}`);
  process.exit(0);
}
