// The page around the views: it owns the link and the visit, and shows what the address names.

import { fill, html, landmark, write } from './dom.js';
import { lobbyView } from './lobby/view.js';
import { Link } from './net/link.js';
import { Visit } from './net/visit.js';
import { preferred } from './preferences.js';
import { ReviewView } from './review/view.js';
import { RoomView } from './room/view.js';
import { roomPath, routeOf, tokenIn } from './routes.js';
import { refusalSentence } from './text/phrases.js';
import { language, say } from './text/say.js';
import { WallView } from './wall/view.js';
import { closeDialogs } from './widgets/dialog.js';
import { introduce, ownName } from './widgets/fields.js';
import { iconButton, wordmark } from './widgets/icons.js';
import { toastRefusal } from './widgets/notices.js';
import { openKeys, openSettings } from './widgets/settings.js';

/** @import { Route } from './routes.js' */

export class App {
  link = new Link(ownName);
  /** @type {Visit | undefined} */
  #visit;
  /** @type {Route} */
  #route = { view: 'lobby' };
  /** Ends the listeners and timers of the view on show. */
  #view = new AbortController();
  #dark = matchMedia('(prefers-color-scheme: dark)');
  #trouble = html('p', { class: 'trouble', role: 'status' });
  #entering = false;

  start() {
    addEventListener('popstate', () => this.#follow());
    addEventListener('click', (event) => this.#followClick(event));
    addEventListener('keydown', (event) => this.#press(event));
    this.#dark.addEventListener('change', () => this.#dress());
    this.link.on('status', () => this.#showTrouble());
    this.#follow();
  }

  /**
   * @param {string} path
   * @param {{token?: string, by?: string}} seat one to take there, and the request that gave it
   */
  go(path, { token, by } = {}) {
    history.pushState({ by }, '', path);
    this.#follow(token);
    scrollTo(0, 0);
  }

  /**
   * Takes a seat in a new room or another's, and goes there.
   * @param {'create' | 'seek' | 'join'} type
   * @param {object} fields
   */
  async enter(type, fields) {
    if (this.#entering) return;
    this.#entering = true;
    try {
      await this.link.ready();
      if (!(await introduce(this.link))) return;
      const { room, token } = await this.link.request(type, fields);
      this.go(roomPath(room), { token, by: type });
    } catch (error) {
      toastRefusal(error);
    } finally {
      this.#entering = false;
    }
  }

  /** @param {string} [token] a seat in the room that the address names */
  #follow(token = tokenIn(location.hash)) {
    // The address bar must be safe to pass on.
    if (location.hash) history.replaceState(null, '', location.pathname);
    const route = routeOf(location.pathname);
    const visit = this.#visit;
    const leaving = visit && (visit.room !== route.room || (token && token !== visit.token));
    this.#view.abort();
    if (leaving) {
      visit.close();
      this.#visit = undefined;
    }
    // There is no request for "away for now": that is what a closed connection means.
    if (leaving || this.#route.view === 'wall') this.link.reconnect();
    if (route.view === 'room') this.#visit ??= new Visit(this.link, route.room, token);
    this.#route = route;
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
    this.#view = new AbortController();
    closeDialogs();
    this.#dress();
    const home = html('a', { 'href': '/', 'aria-label': say('home') }, wordmark());
    fill(
      landmark('masthead'),
      home,
      html('div', { class: 'bunting' }),
      this.#trouble,
      iconButton('settings', say('settings.title'), () => openSettings(() => this.#draw())),
    );
    this.#showTrouble();
    const main = fill(landmark('view'));
    main.tabIndex = -1;
    main.focus({ preventScroll: true });
    this.#mount(main, this.#view.signal);
  }

  /**
   * @param {HTMLElement} main
   * @param {AbortSignal} signal
   */
  #mount(main, signal) {
    const route = this.#route;
    if (route.view === 'review') new ReviewView(this, route, this.#visit).mount(main, signal);
    else if (route.view === 'wall') new WallView(this.link).mount(main, signal);
    else if (this.#visit) new RoomView(this, this.#visit).mount(main, signal);
    else main.append(lobbyView(this, signal));
  }

  #dress() {
    const root = document.documentElement;
    const scheme = preferred('scheme');
    root.lang = language();
    root.dataset.view = this.#route.view;
    root.dataset.scheme = scheme === 'auto' ? (this.#dark.matches ? 'dark' : 'light') : scheme;
  }

  #showTrouble() {
    const { status, refusal } = this.link;
    if (status !== 'refused') {
      write(this.#trouble, status === 'lost' ? say('link.lost') : '');
      return;
    }
    const retry = html('button', { class: 'small', click: () => this.link.reconnect() }, say('action.retry'));
    fill(this.#trouble, refusalSentence(refusal ?? { code: 'offline', message: '' }), retry);
  }
}
