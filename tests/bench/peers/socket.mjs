// Just enough of a WebSocket client for the load: short, whole messages, read from one shared buffer.
// A full client does about as much work a move as the server, and would hold it back.

import { randomBytes } from 'node:crypto';
import { connect } from 'node:net';

import { fail } from './load.mjs';

const FINAL_TEXT = 0x81;
const FINAL_BINARY = 0x82;
const MASKED = 0x80;
const LENGTH_IN_16_BITS = 126;
const NO_MASK = [0, 0, 0, 0];
const readBuffer = Buffer.alloc(65536);

/** The frame for a string or a Buffer of under 64 KiB. */
export function frame(message) {
  const payload = Buffer.from(message);
  const size = payload.length;
  const length =
    size < LENGTH_IN_16_BITS ? [MASKED | size] : [MASKED | LENGTH_IN_16_BITS, size >> 8, size & 0xff];
  const kind = typeof message === 'string' ? FINAL_TEXT : FINAL_BINARY;
  return Buffer.concat([Buffer.from([kind, ...length, ...NO_MASK]), payload]);
}

export class Socket {
  #tcp;
  #upgraded = false;
  #unread = null;
  #inbox = [];
  #wake = () => {};

  /** Once replaced, gets each message in place of expect(). The bytes last only for the call. */
  onMessage = (message) => {
    this.#inbox.push(Buffer.from(message));
    this.#wake();
  };

  constructor(port, path) {
    const onread = { buffer: readBuffer, callback: (size) => this.#read(readBuffer.subarray(0, size)) };
    this.#tcp = connect({ port, host: '127.0.0.1', noDelay: true, onread });
    this.#tcp.on('error', (error) => fail(error.message));
    this.#tcp.on('close', () => fail('the server closed a connection'));
    this.#tcp.write(
      `GET ${path} HTTP/1.1\r\nHost: 127.0.0.1:${port}\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n` +
        `Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: ${randomBytes(16).toString('base64')}\r\n\r\n`,
    );
  }

  send(framed) {
    this.#tcp.write(framed);
  }

  /** Waits for the next message, which must start with these bytes. */
  async expect(start) {
    if (this.#inbox.length === 0) await new Promise((resolve) => (this.#wake = resolve));
    const message = this.#inbox.shift();
    if (message.indexOf(start) !== 0) fail(`unexpected message: ${message}`);
  }

  #read(chunk) {
    const bytes = this.#unread ? Buffer.concat([this.#unread, chunk]) : chunk;
    let done = 0;
    while (done < bytes.length) {
      const end = this.#upgraded ? this.#readFrame(bytes, done) : this.#readUpgrade(bytes);
      if (end === done) break;
      done = end;
    }
    this.#unread = done < bytes.length ? Buffer.from(bytes.subarray(done)) : null;
  }

  // These two return where their item ends, or where it starts while some of it is missing.

  #readUpgrade(bytes) {
    const blankLine = bytes.indexOf('\r\n\r\n');
    if (blankLine < 0) return 0;
    if (bytes.indexOf('HTTP/1.1 101') !== 0) fail(`no WebSocket: ${bytes}`);
    this.#upgraded = true;
    return blankLine + 4;
  }

  #readFrame(bytes, at) {
    const [kind, length] = [bytes[at], bytes[at + 1]];
    const start = at + (length === LENGTH_IN_16_BITS ? 4 : 2);
    if (start > bytes.length) return at;
    if ((kind !== FINAL_TEXT && kind !== FINAL_BINARY) || length > LENGTH_IN_16_BITS) {
      fail(`unexpected frame: ${bytes.toString('hex', at, start)}`);
    }
    const end = start + (length === LENGTH_IN_16_BITS ? bytes.readUInt16BE(at + 2) : length);
    if (end > bytes.length) return at;
    this.onMessage(bytes.subarray(start, end));
    return end;
  }
}
