// The page around the views: it owns the link and the memberships, and shows what the address names.

import { Host } from './admin/host.js';
import { adminView, mountHostLink } from './admin/view.js';
import { fill, landmark } from './dom.js';
import { lobbyView } from './lobby/view.js';
import { Link } from './net/link.js';
import { Memberships } from './net/memberships.js';
import { historyView } from './player/history.js';
import { leadersView } from './player/leaders.js';
import { ownView, profileView } from './player/profile.js';
import { confirmDeletion, followOtherTabs, offerPlayer } from './player/switching.js';
import { ReviewView } from './review/view.js';
import { RoomView } from './room/view.js';
import { roomPath, routeOf, secretsIn } from './routes.js';
import { playerKey, serverPassword, setServerPassword } from './saved/player.js';
import { preferred } from './saved/preferences.js';
import { claimInstance } from './saved/tab.js';
import { Seating } from './seating.js';
import { _, language } from './text/translate.js';
import { placeStrip } from './tournament/place.js';
import { SetupView } from './tournament/setup.js';
import { stageView } from './tournament/stage.js';
import { Usher } from './tournament/usher.js';
import { tournamentView } from './tournament/view.js';
import { reloadIfStale } from './upgrade.js';
import { WallView } from './wall/view.js';
import { showAnnouncement } from './widgets/announcement.js';
import { closeDialogs } from './widgets/dialog.js';
import { mountMasthead } from './widgets/masthead.js';
import { followRenaming, keepIntroduced } from './widgets/name.js';
import { entitle } from './widgets/notices.js';
import { passwordForm } from './widgets/password.js';
import { deadEnd } from './widgets/placeholders.js';
import { mountSeatBanner } from './widgets/seat-banner.js';
import { guardInput } from './widgets/settle.js';
import { openKeys } from './widgets/settings.js';

/** @import { Route } from './routes.js' */

export class App {
  link = new Link({
    instance: claimInstance(),
    key: playerKey(),
    password: serverPassword,
    accepts: ({ page }) => !reloadIfStale(page),
  });
  host = new Host(this.link);
  memberships = new Memberships(this.link);
  seating = new Seating(this);
  usher = new Usher(this);
  /** @type {{code?: string, chat?: string, step?: number}} what a view keeps when a setting redraws it */
  drafts = {};

  /** @type {Route} */
  #route = { view: 'lobby' };
  /** Ends the listeners and timers of the view on show. */
  #view = new AbortController();
  #locked = false;
  #dark = matchMedia('(prefers-color-scheme: dark)');

  start() {
    guardInput();
    followOtherTabs();
    keepIntroduced(this.link);
    this.link.on('announcement', showAnnouncement);
    this.link.on('status', () => this.#followLock());
    addEventListener('popstate', () => this.#follow());
    addEventListener('click', (event) => this.#followClick(event));
    addEventListener('keydown', (event) => this.#press(event));
    this.#dark.addEventListener('change', () => this.#applyPreferences());
    this.memberships.on('change', () => this.#followSeat());
    this.#follow();
    this.seating.resume();
    confirmDeletion();
  }

  /**
   * @param {string} path
   * @param {string} [token] a seat to take there
   */
  go(path, token) {
    history.pushState({ from: this.#route.view }, '', path);
    this.#follow(token);
    scrollTo(0, 0);
  }

  /**
   * As `go`, but in place of the page on show, to which Back then does not return.
   * @param {string} path
   * @param {string} [token]
   */
  redirect(path, token) {
    history.replaceState(history.state, '', path);
    this.#follow(token);
    scrollTo(0, 0);
  }

  /** @param {string} room */
  showRoom(room) {
    if (this.#route.view !== 'room' || this.#route.room !== room) this.go(roomPath(room));
  }

  /** @param {string} [seat] a token for the room that the address names */
  #follow(seat) {
    const { token = seat, key, password } = secretsIn(location.hash);
    if (password) setServerPassword(password);
    if (password && this.#locked) this.link.reconnect();
    // The address bar must be safe to pass on.
    if (location.hash) history.replaceState(history.state, '', location.pathname);
    this.#view.abort();
    this.seating.cancel();
    this.drafts = {};
    this.#route = routeOf(location.pathname);
    this.memberships.follow(this.#route, token);
    this.usher.follow(this.#route, token);
    this.#draw();
    if (key && this.#route.view === 'me') offerPlayer(key);
    if (key && this.#route.view === 'admin') this.host.signIn(key);
  }

  /** The password form stays until a connection has been let in. */
  #followLock() {
    const { status, refusal } = this.link;
    const locked =
      refusal?.code === 'password_required' || (this.#locked && status !== 'open' && status !== 'refused');
    if (locked === this.#locked) return;
    this.#locked = locked;
    this.#draw();
  }

  /** A quick match may find its opponent in another room. */
  #followSeat() {
    const room = this.memberships.current?.room;
    if (this.#route.view !== 'room' || !room || room === this.#route.room) return;
    this.#route = { view: 'room', room };
    history.replaceState(history.state, '', roomPath(room));
    this.#draw();
  }

  /** @param {MouseEvent} event */
  #followClick(event) {
    const anchor = event.target instanceof Element && event.target.closest('a');
    if (!anchor || anchor.download || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey)
      return;
    event.preventDefault();
    this.go(anchor.pathname);
  }

  /** @param {KeyboardEvent} event */
  #press({ key, target }) {
    if (target instanceof HTMLInputElement && key !== 'Tab') return;
    document.documentElement.dataset.keyboard = '';
    if (key === '?' && !document.querySelector('dialog')) openKeys();
  }

  #draw() {
    this.#view.abort();
    const { signal } = (this.#view = new AbortController());
    closeDialogs();
    this.#applyPreferences();
    mountMasthead(this.link, () => this.#draw(), signal);
    mountHostLink(this.host, signal);
    mountSeatBanner(this.memberships, this.#route, signal);
    const main = fill(landmark('view'));
    main.tabIndex = -1;
    main.focus({ preventScroll: true });
    this.#mount(main, signal);
    followRenaming(this.link, signal);
  }

  /**
   * @param {HTMLElement} main
   * @param {AbortSignal} signal
   */
  #mount(main, signal) {
    const [route, member] = [this.#route, this.memberships.current];
    entitle();
    main.append(placeStrip(this, route, signal));
    if (route.view === 'admin') main.append(adminView(this, signal));
    else if (this.#locked) main.append(passwordForm(this.link, signal));
    else if (route.view === 'lobby') main.append(lobbyView(this, signal));
    else if (route.view === 'me') main.append(ownView(this.link, signal));
    else if (route.view === 'profile') main.append(profileView(this.link, route.player, signal));
    else if (route.view === 'history') main.append(historyView(this.link, signal));
    else if (route.view === 'leaders') main.append(leadersView(this.link, signal));
    else if (route.view === 'review') new ReviewView(this, route).mount(main, signal);
    else if (route.view === 'wall') new WallView(this).mount(main, signal);
    else if (route.view === 'organise') main.append(new SetupView(this, signal).element);
    else if (route.view === 'tournament') main.append(tournamentView(this, route.tournament, signal));
    else if (route.view === 'stage') main.append(stageView(this, route.tournament, signal));
    else if (member) new RoomView(this, member).mount(main, signal);
    else main.append(deadEnd(_('There is no such page.')));
  }

  #applyPreferences() {
    const root = document.documentElement;
    const scheme = preferred('scheme');
    root.lang = language();
    root.dataset.view = this.#locked ? 'password' : this.#route.view;
    root.dataset.scheme = scheme === 'dark' || (scheme !== 'light' && this.#dark.matches) ? 'dark' : 'light';
  }
}
