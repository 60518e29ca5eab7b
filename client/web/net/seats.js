// Seat tokens. A tab remembers the seats that it holds, so a reload returns to the same one and
// two tabs can play each other. The browser remembers them all, for when a tab has been closed.

import { load, save } from '../storage.js';

/** @import { Seat, Players } from './protocol.js' */
/** @typedef {{room: string, seat: Seat, token: string, at: number, rules: string, players: Players}} SavedSeat */

const MOST_SEATS = 12;
const LONGEST_KEPT_MS = 7 * 24 * 3600 * 1000;

/** @returns {SavedSeat[]} newest first */
export function savedSeats() {
  return Object.values(load('localStorage', 'seats')).filter(
    (seat) => typeof seat?.token === 'string' && seat.players && Date.now() - seat.at < LONGEST_KEPT_MS,
  );
}

/** @param {SavedSeat[]} seats */
function saveSeats(seats) {
  save('localStorage', 'seats', seats.slice(0, MOST_SEATS));
}

/**
 * @param {string} room
 * @returns {string | undefined}
 */
export function tabToken(room) {
  return load('sessionStorage', 'tokens')[room];
}

/**
 * @param {string} room
 * @param {string | undefined} token
 */
export function setTabToken(room, token) {
  save('sessionStorage', 'tokens', { ...load('sessionStorage', 'tokens'), [room]: token });
}

/** @param {Omit<SavedSeat, 'at'>} seat */
export function rememberSeat(seat) {
  saveSeats([{ ...seat, at: Date.now() }, ...savedSeats().filter(({ token }) => token !== seat.token)]);
}

/**
 * @param {string} room
 * @param {string} [token] left out, every seat in the room
 */
export function forgetSeat(room, token) {
  setTabToken(room, undefined);
  saveSeats(savedSeats().filter((seat) => seat.room !== room || (token && seat.token !== token)));
}
