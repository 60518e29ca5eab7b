// Rooms for a test to start from.

import { connectPlayer } from './programs.js';

export async function takeSeat(tab, name) {
  await tab.fill('Your name', name);
  await tab.press('Play');
}

/** Ana, a bare client, holds X. The tab takes O under `name`, by way of `url`. */
export async function meetAna(scene, tab, settings) {
  const { t, server, url = server.url, hello = { name: 'Ana' }, name = 'Beto' } = scene;
  const ana = await connectPlayer(t, server, hello);
  const { room, token } = await ana.request('create', settings);
  await tab.open(`${url}/r/${room}`);
  await takeSeat(tab, name);
  await tab.sees('Ana is to move.');
  return { room, token, ana, asAna: (type, fields) => ana.request(type, { room, ...fields }) };
}

/** Opens a hot-seat room by its seat link. */
export async function sitAt({ t, server, url = server.url }, tab, settings) {
  const player = await connectPlayer(t, server, { name: 'Ana' });
  const { room, token } = await player.request('create', { hotseat: true, opponent: 'Beto', ...settings });
  await tab.open(`${url}/r/${room}#token=${token}`);
  await tab.room();
  return tab;
}
