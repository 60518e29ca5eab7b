// Tic-tac-toe on boardgame.io, set up to spend the least CPU a move.

import './production.mjs';

import { ActivePlayers, INVALID_MOVE } from 'boardgame.io/dist/cjs/core.js';
import { Server, SocketIO } from 'boardgame.io/dist/cjs/server.js';

import { move, newGame, rematch } from './rules.mjs';

const HOUR_MS = 3_600_000;

// The rules keep the turn and the result: the framework's turns cost more, and its game over is final.
const ticTacToe = {
  name: 'tictactoe',
  disableUndo: true,
  setup: newGame,
  turn: { activePlayers: ActivePlayers.ALL },
  moves: {
    move: ({ G, playerID }, cell) => move(G, Number(playerID), cell) ?? INVALID_MOVE,
    rematch: ({ G, playerID }) => rematch(G, Number(playerID)) ?? INVALID_MOVE,
  },
};

const socketOpts = { transports: ['websocket'], perMessageDeflate: false, pingInterval: HOUR_MS };
const server = Server({ games: [ticTacToe], origins: false, transport: new SocketIO({ socketOpts }) });

// Keep no log: the memory store copies all of it at each move, so rematches would grow ever slower.
const setState = server.db.setState.bind(server.db);
server.db.setState = (match, state) => setState(match, state);

// The port goes to listen() as it is, which is the only way to name a host.
const { appServer } = await server.run({ port: { port: 0, host: '127.0.0.1' } });
console.log(`listening on 127.0.0.1:${appServer.address().port}`);
