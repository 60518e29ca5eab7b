// A link as a QR code, which the server draws.

import { html } from '../dom.js';
import { _ } from '../text/translate.js';

/** @import { Link } from '../net/link.js' */

/**
 * @param {string} url
 * @returns {Promise<string | undefined>} the picture's address, or none if the server did not give it
 */
export async function qrPicture(url) {
  try {
    // In a header, a link's secrets reach no log.
    const answer = await fetch('/qr', { headers: { 'Gato-Link': url }, cache: 'no-store' });
    return answer.ok ? `data:image/svg+xml,${encodeURIComponent(await answer.text())}` : undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {Link} link
 * @param {string} url
 * @param {AbortSignal} signal
 */
export function qrCode(link, url, signal) {
  const image = html('img', { class: 'qr', alt: _('The link as a QR code'), hidden: true });
  const draw = async () => {
    const picture = await qrPicture(url);
    if (!picture) return;
    image.src = picture;
    image.hidden = false;
  };
  // It fails when the server is gone, and the next connection asks again.
  link.whenOpen(() => image.hidden && draw(), signal);
  return image;
}
