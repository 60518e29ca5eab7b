// The load for boardgame-server.mjs, in the wire format of boardgame.io over Socket.IO.

import { randomUUID } from 'node:crypto';

import { runLoad, SCRIPT } from './load.mjs';
import { frame, Socket } from './socket.mjs';

const OPEN = '0';
const CONNECT = '40/tictactoe,';
const EVENT = '42/tictactoe,';

const ACTIONS = SCRIPT.map(({ seat, cell }) => {
  const call = cell === undefined ? { type: 'rematch', args: [] } : { type: 'move', args: [cell] };
  return JSON.stringify({ type: 'MAKE_MOVE', payload: { ...call, playerID: String(seat) } });
});
const STATES = SCRIPT.map(({ state }) => Buffer.from(`{"G":${JSON.stringify(state)}`));

// The first sync creates the match.
async function sitDown(port, match, seat) {
  const socket = new Socket(port, '/socket.io/?EIO=4&transport=websocket');
  await socket.expect(OPEN);
  socket.send(frame(CONNECT));
  await socket.expect(CONNECT);
  socket.send(frame(EVENT + JSON.stringify(['sync', match, String(seat), null, 2])));
  await socket.expect(`${EVENT}["sync"`);
  await socket.expect(`${EVENT}["matchData"`);
  return Object.assign(socket, { match });
}

async function openRoom(port) {
  const match = randomUUID().slice(-12);
  const x = await sitDown(port, match, 0);
  const o = await sitDown(port, match, 1);
  await x.expect(`${EVENT}["matchData"`);
  return [x, o];
}

await runLoad({
  openRoom,
  request: (step, version, { match }) =>
    frame(`${EVENT}["update",${ACTIONS[step]},${version},"${match}","${SCRIPT[step].seat}"]`),
  isStateAfter: (step, message) => message.includes(STATES[step]),
});
