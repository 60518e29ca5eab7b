// Tic-tac-toe on Colyseus, set up to spend the least CPU a move.

import './production.mjs';

import { Room, Server } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';

import { move, newGame, rematch } from './rules.mjs';

// The state goes out as a message, which costs less than a schema patch and needs no timer.
class TicTacToe extends Room {
  maxClients = 2;
  patchRate = null;
  game = newGame();

  onCreate() {
    this.onMessage('move', (client, cell) => this.answer(client, move(this.game, client.userData, cell)));
    this.onMessage('rematch', (client) => this.answer(client, rematch(this.game, client.userData)));
  }

  onJoin(client) {
    client.userData = this.clients.some((other) => other.userData === 0) ? 1 : 0;
  }

  answer(client, next) {
    if (next === null) {
      client.send('refused');
      return;
    }
    this.game = next;
    this.broadcast('state', next);
  }
}

const transport = new WebSocketTransport({ pingInterval: 0 });
const server = new Server({ transport, greet: false, gracefullyShutdown: false });
server.define('tictactoe', TicTacToe);
await server.listen(0, '127.0.0.1');
console.log(`listening on 127.0.0.1:${transport.server.address().port}`);
