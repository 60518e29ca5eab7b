// The load for colyseus-server.mjs, in Colyseus's wire format.

import { getMessageBytes, Protocol } from '@colyseus/core';

import { fail, runLoad, SCRIPT } from './load.mjs';
import { frame, Socket } from './socket.mjs';

const encode = (type, value) => Buffer.from(getMessageBytes.raw(Protocol.ROOM_DATA, type, value));

const JOIN = Buffer.from([Protocol.JOIN_ROOM]);
const REQUESTS = SCRIPT.map(({ cell }) => frame(encode(cell === undefined ? 'rematch' : 'move', cell)));
const STATES = SCRIPT.map(({ state }) => encode('state', state));

async function sitDown(port, matchmaking) {
  const response = await fetch(`http://127.0.0.1:${port}/matchmake/${matchmaking}`, {
    method: 'POST',
    body: '{}',
  });
  const { room, sessionId, error } = await response.json();
  if (!room) fail(`no seat: ${error}`);
  const socket = new Socket(port, `/${room.processId}/${room.roomId}?sessionId=${sessionId}`);
  await socket.expect(JOIN);
  socket.send(frame(JOIN));
  return { socket, roomId: room.roomId };
}

async function openRoom(port) {
  const x = await sitDown(port, 'create/tictactoe');
  const o = await sitDown(port, `joinById/${x.roomId}`);
  return [x.socket, o.socket];
}

await runLoad({
  openRoom,
  request: (step) => REQUESTS[step],
  isStateAfter: (step, message) => message.equals(STATES[step]),
});
