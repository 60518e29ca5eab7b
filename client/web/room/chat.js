// The room's chat.

import { html } from '../dom.js';
import { asRefusal } from '../net/link.js';
import { MARKS } from '../net/protocol.js';
import { say } from '../text/say.js';
import { form } from '../widgets/fields.js';
import { icon } from '../widgets/icons.js';
import { toast, toastIfOutOfSight, toastRefusal } from '../widgets/notices.js';

/** @import { Chat } from '../net/protocol.js' */
/** @import { Visit } from '../net/visit.js' */

/**
 * A spectator's line says so, since anyone may take a player's name.
 * @param {Chat} line
 */
const speaker = ({ name, seat }) => (seat === 'spectator' ? `${name} (${say('seat.spectator')})` : name);

/** @param {Chat} line */
function chatLine(line) {
  const side = MARKS.find((mark) => mark === line.seat);
  return html(
    'p',
    {},
    html('strong', { class: side }, html('bdi', {}, speaker(line))),
    ' ',
    html('bdi', {}, line.text),
  );
}

/**
 * A line that is refused stays in the box.
 * @param {Visit} visit
 * @param {HTMLInputElement} input
 */
async function send({ link, room }, input) {
  const text = input.value.trim();
  if (!text) return;
  input.value = '';
  try {
    await link.request('chat', { room, text });
  } catch (error) {
    input.value ||= text;
    if (asRefusal(error).code === 'bad_request') toast(say('chat.refused', { count: input.maxLength }));
    else toastRefusal(error);
  }
}

/**
 * @param {Visit} visit
 * @returns {import('./view.js').Part}
 */
export function chatPanel(visit) {
  const label = say('chat.label');
  const input = html('input', {
    'aria-label': label,
    'placeholder': label,
    'maxlength': visit.link.welcome?.limits.chat_length,
    'autocomplete': 'off',
    'dir': 'auto',
    'enterkeyhint': 'send',
  });
  const log = html(
    'div',
    { 'role': 'log', 'aria-label': say('chat.title'), 'tabindex': 0 },
    ...visit.chat.map(chatLine),
  );
  const sendButton = html('button', { 'class': 'square', 'aria-label': say('chat.send') }, icon('send'));
  const element = html(
    'div',
    { class: 'chat' },
    log,
    form({}, () => send(visit, input), input, sendButton),
  );
  let newest = visit.chat.at(-1);
  requestAnimationFrame(() => (log.scrollTop = log.scrollHeight));

  /** @param {Chat} line */
  const add = (line) => {
    log.append(chatLine(line));
    if (log.childElementCount > visit.chat.length) log.firstElementChild?.remove();
    log.scrollTop = log.scrollHeight;
    if (line.seat !== visit.seat) toastIfOutOfSight(log, `${speaker(line)}: ${line.text}`);
  };

  return {
    element,
    show({ players, hotseat, spectators }) {
      const alone =
        (hotseat || MARKS.some((mark) => !players[mark] || players[mark].computer)) && spectators === 0;
      element.hidden =
        !visit.link.offers('chat') || Boolean(visit.ending) || (alone && visit.chat.length === 0);
      const line = visit.chat.at(-1);
      if (line && line !== newest) add(line);
      newest = line;
    },
  };
}
