// The room's chat.

import { fill, html, redraw } from '../dom.js';
import { MARKS, MAX_CHAT_LENGTH } from '../net/protocol.js';
import { asRefusal } from '../net/refusal.js';
import { isMuted } from '../saved/player.js';
import { personName } from '../text/names.js';
import { _ } from '../text/translate.js';
import { cleaned, codePoints } from '../text/typed.js';
import { badge } from '../widgets/badges.js';
import { form } from '../widgets/fields.js';
import { icon } from '../widgets/icons.js';
import { introduce, ownNameField } from '../widgets/name.js';
import { toast, toastIfOutOfSight, toastRefusal } from '../widgets/notices.js';
import { mutingPanel } from './muting.js';

/** @import { Membership } from '../net/membership.js' */
/** @import { Chat } from '../net/protocol.js' */

/** Within this of the log's end, the reader is following it and not reading back. */
const FOLLOWING_PX = 24;

/**
 * A spectator's line says so, since anyone may take a player's name.
 * @param {Chat} line
 */
const speaker = ({ name, seat }) => personName(name) + (seat === 'spectator' ? ` (${_('spectator')})` : '');

/** @param {Chat} line */
const isHeard = (line) => !isMuted(line.speaker);

/** @param {Membership} member */
function otherSpeakers({ chat, seat, seated, link }) {
  const isOwn = (/** @type {Chat} */ line) =>
    (seated && line.seat === seat) || line.speaker === link.welcome?.player;
  return new Map(
    chat.lines.flatMap((line) => (line.speaker && !isOwn(line) ? [[line.speaker, speaker(line)]] : [])),
  );
}

/** @param {Chat} line */
function chatLine(line) {
  return html(
    'p',
    {},
    html(
      'strong',
      { class: MARKS.find((mark) => mark === line.seat) },
      badge(line),
      html('bdi', {}, speaker(line)),
    ),
    ' ',
    html('bdi', {}, line.text),
    line.spectators_only && html('small', {}, ` (${_('only spectators see this')})`),
  );
}

/**
 * @param {Membership} member
 * @param {string} text
 * @returns {Promise<boolean>} false, after saying why, unless the server took it
 */
async function send(member, text) {
  if (codePoints(text) > MAX_CHAT_LENGTH) {
    toast(_('A line of chat has at most %d characters.', MAX_CHAT_LENGTH));
    return false;
  }
  const wasSent = member.link.status === 'open';
  try {
    if (member.seat !== 'x' && member.seat !== 'o' && !(await introduce(member.link))) return false;
    await member.request('chat', { text });
    return true;
  } catch (error) {
    if (asRefusal(error).code === 'bad_request') toast(_('There is nothing to say.'));
    else if (wasSent && asRefusal(error).code === 'offline')
      toast(_('Your last line of chat may not have arrived.'));
    else toastRefusal(error);
    return false;
  }
}

/**
 * A line leaves the box only once the server has it.
 * @param {Membership} member
 * @param {{chat?: string}} drafts
 */
function chatForm(member, drafts) {
  const input = html('input', {
    'aria-label': _('Say something'),
    'placeholder': _('Say something'),
    'value': drafts.chat,
    'autocomplete': 'off',
    'dir': 'auto',
    'enterkeyhint': 'send',
    'input': () => (drafts.chat = input.value),
  });
  const button = html('button', { 'class': 'square', 'aria-label': _('Send') }, icon('send'));
  const submit = async () => {
    const typed = input.value;
    if (!cleaned(typed) || button.hasAttribute('aria-disabled')) return;
    button.setAttribute('aria-disabled', 'true');
    if ((await send(member, cleaned(typed))) && input.value.startsWith(typed))
      drafts.chat = input.value = input.value.slice(typed.length);
    button.removeAttribute('aria-disabled');
  };
  return form({ 'data-repeatable': true }, submit, input, button);
}

/**
 * @param {Membership} member
 * @param {{chat?: string}} drafts
 * @returns {import('./view.js').Part}
 */
export function chatPanel(member, drafts) {
  let shown = member.chat.lines;
  const log = html('div', { 'role': 'log', 'aria-label': _('Chat'), 'tabindex': 0 });
  const name = html('div');
  const audience = html('small', {}, _('While the game runs, only other spectators see what you say.'));
  const showAll = () => fill(log, ...shown.filter(isHeard).map(chatLine));
  const muting = mutingPanel(showAll);
  const element = html(
    'div',
    { class: 'chat' },
    log,
    chatForm(member, drafts),
    audience,
    name,
    muting.element,
  );
  showAll();
  requestAnimationFrame(() => (log.scrollTop = log.scrollHeight));

  /** @param {Chat} line */
  const add = (line) => {
    const following = log.scrollHeight - log.scrollTop - log.clientHeight < FOLLOWING_PX;
    const own = member.seated && line.seat === member.seat;
    log.append(chatLine(line));
    if (log.childElementCount > member.chat.lines.length) log.firstElementChild?.remove();
    if (following || own) log.scrollTop = log.scrollHeight;
    if (!own) toastIfOutOfSight(log, `${speaker(line)}: ${line.text}`);
  };

  return {
    element,
    show({ players, hotseat, spectators, status, tournament }) {
      const { lines } = member.chat;
      const alone =
        (hotseat || MARKS.some((mark) => !players[mark] || players[mark].computer)) && spectators === 0;
      // Someone who is offered the free seat has a field for their name already.
      const invited = !member.seated && status === 'waiting';
      const allowed = member.link.offers('chat') && (!tournament || tournament.chat);
      element.hidden = !allowed || Boolean(member.ending) || (alone && lines.length === 0);
      name.hidden = member.seated || invited;
      redraw(name, name.hidden, () => [!name.hidden && ownNameField()]);
      audience.hidden = member.seated || status !== 'playing';
      if (lines !== shown) lines.filter((line) => !shown.includes(line) && isHeard(line)).forEach(add);
      shown = lines;
      muting.show(otherSpeakers(member));
    },
  };
}
