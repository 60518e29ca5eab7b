// Modal dialogs, which remove themselves once closed.

import { html } from '../dom.js';
import { say } from '../text/say.js';
import { iconButton } from './icons.js';

/**
 * @param {string} title
 * @param {import('../dom.js').Child[]} content
 */
export function openDialog(title, ...content) {
  const dialog = html('dialog', { 'aria-label': title, 'close': () => dialog.remove() });
  const heading = html(
    'div',
    { class: 'heading' },
    html('h2', {}, title),
    iconButton('close', say('action.close'), () => dialog.close()),
  );
  dialog.append(html('div', { class: 'stack' }, heading, ...content));
  dialog.addEventListener('mousedown', (event) => event.target === dialog && dialog.close());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll('dialog')) dialog.close();
}

/**
 * @param {string} question
 * @param {string[]} details
 * @param {[label: string, action: () => unknown][]} answers
 */
export function ask(question, details, answers) {
  const button = (
    /** @type {string} */ label,
    /** @type {(() => unknown) | undefined} */ action,
    primary = false,
  ) =>
    html(
      'button',
      {
        class: primary && 'primary',
        click: () => {
          dialog.close();
          action?.();
        },
      },
      label,
    );
  const dialog = openDialog(
    question,
    ...details.filter(Boolean).map((text) => html('p', {}, text)),
    html(
      'div',
      { class: 'buttons' },
      ...answers.map(([label, action], index) => button(label, action, index === 0)),
      button(say('action.cancel'), undefined),
    ),
  );
}
