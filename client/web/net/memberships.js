// The rooms that this tab is in: the one on show, and each where its seat has something at stake.

import { setTabRooms, tabRooms, tabToken } from '../saved/tab.js';
import { Emitter } from './emitter.js';
import { Membership } from './membership.js';
import { MARKS } from './protocol.js';

/** @import { Route } from '../routes.js' */
/** @import { Link } from './link.js' */
/** @import { Joined } from './protocol.js' */

/**
 * Whether someone waits for this player, or a clock does, or may come to. A slow game waits for days.
 * @param {Membership} member
 */
export function hasStake({ token, ending, latest, seat }) {
  if (!token || ending) return false;
  if (!latest) return true;
  if (latest.days) return false;
  if (latest.tournament) return !latest.tournament.result;
  if (latest.status === 'over') return latest.offer?.by === seat;
  const alone = latest.hotseat || MARKS.some((mark) => latest.players[mark]?.computer);
  return !alone || Boolean(latest.clock);
}

/** @extends {Emitter<{change: null}>} */
export class Memberships extends Emitter {
  /** @type {Membership[]} */
  all = [];
  /** @type {Membership | undefined} that of the room on show, or under review */
  current;

  #link;
  /** @type {WeakSet<Membership>} */
  #cancelled = new WeakSet();
  /** The wall and the projector watch rooms without a membership, and never leave them all. */
  #watchesMany = false;

  /** @param {Link} link */
  constructor(link) {
    super();
    this.#link = link;
    for (const room of tabRooms('held')) if (room && tabToken(room)) this.#add(new Membership(link, room));
  }

  /** @param {string | undefined} room */
  find(room) {
    return this.all.find((member) => member.room === room);
  }

  /** @param {Joined} joined a seat that the server has just given */
  adopt(joined) {
    const known = this.find(joined.room);
    known?.admit(joined);
    return known ?? this.#add(new Membership(this.#link, joined.room, { joined }));
  }

  /**
   * Enters the room that a page needs, and lets go of those that nothing needs.
   * @param {Route} route
   * @param {string} [token] a seat there that the person asked for
   */
  follow({ view, room }, token) {
    const needless = this.all.filter((member) =>
      member.room === room ? token && token !== member.token : !hasStake(member),
    );
    for (const member of needless) member.close();
    this.all = this.all.filter((member) => !needless.includes(member));
    // The protocol's only way to step away from a seat and keep it is to close the connection.
    if (this.#watchesMany || needless.some(({ ending }) => !ending))
      this.#link.reconnect(this.all.length > 0);
    this.#watchesMany = view === 'wall' || view === 'stage';
    this.current = this.find(room);
    if (token && this.current?.ending) this.current.take(token);
    if (room && (view === 'room' || tabToken(room)))
      this.current ??= this.#add(new Membership(this.#link, room, { token }));
    this.#update();
  }

  /** @param {Membership} member */
  #add(member) {
    this.all.push(member);
    member.on('change', () => this.#update());
    return member;
  }

  #update() {
    const aside = this.all.filter((member) => member !== this.current);
    for (const member of aside) this.#cancelSeek(member);
    setTabRooms(
      'held',
      this.all.filter(hasStake).map(({ room }) => room),
    );
    this.emit('change');
  }

  /**
   * A quick match is for someone who is looking at it, and Back means "never mind".
   * @param {Membership} member
   */
  #cancelSeek(member) {
    const { latest, seated } = member;
    if (!seated || !latest?.seeking || latest.status !== 'waiting' || this.#cancelled.has(member)) return;
    this.#cancelled.add(member);
    member.leave(false);
  }
}
