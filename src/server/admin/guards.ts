import { createHash } from 'node:crypto';
import type { Context } from 'hono';
import { Refusal } from '../refusal.js';
import { SCRIPT } from './view/script.js';
import { STYLE } from './view/style.js';

/** A sign-in link is meant to be opened from a chat or a mail, which changes nothing. The other only adds a slash. */
const OPEN_TO_LINKS = ['/admin/sign-in', '/admin'];

const hashOf = (text: string): string => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
const [STYLE_HASH, SCRIPT_HASH] = [STYLE, SCRIPT].map(hashOf);

/** Only a page that plays a run may load anything, and then only from this server. `style` is a page's second sheet. */
export function setPolicy(c: Context, { plays = false, style = '' } = {}): void {
  const policy = [
    "default-src 'none'",
    `script-src ${SCRIPT_HASH}${plays ? " 'self'" : ''}`,
    `style-src ${STYLE_HASH}${style && ` ${hashOf(style)}`}`,
    'img-src data:',
    // A kit game fetches its sounds from inside its own script.
    ...(plays ? ['connect-src data:'] : []),
    "form-action 'self'",
    "frame-ancestors 'none'",
    "base-uri 'none'",
  ];
  c.header('Content-Security-Policy', policy.join('; '));
}

export function setPrivateHeaders(c: Context): void {
  setPolicy(c);
  c.header('Cache-Control', 'no-store');
  c.header('X-Frame-Options', 'DENY');
  // Under no-referrer, a browser would send our own forms with "Origin: null".
  c.header('Referrer-Policy', 'same-origin');
  c.header('Cross-Origin-Opener-Policy', 'same-origin');
  c.header('Cross-Origin-Resource-Policy', 'same-origin');
  c.header('X-Robots-Tag', 'noindex');
}

/** Over plain http a browser sends no Sec-Fetch-Site. A caller with neither header has no one's cookie, which is strict. */
function isFromElsewhere(c: Context, root: string): boolean {
  const [site, origin] = [c.req.header('Sec-Fetch-Site'), c.req.header('Origin')];
  // "none" is an address that the reader typed, or a bookmark.
  if (site) return site !== 'same-origin' && site !== 'none';
  return !!origin && origin !== new URL(root).origin && origin !== new URL(c.req.url).origin;
}

export function refuseOtherSites(c: Context, root: string): void {
  // Under a sub-path the host's own scripts share our origin, and their fetch() would carry the cookie.
  if (c.req.header('Sec-Fetch-Dest') && c.req.header('Sec-Fetch-Mode') !== 'navigate')
    throw new Refusal('forbidden', 'The admin page opens only as a page of its own, and not for a script.');
  if (!isFromElsewhere(c, root)) return;
  if (c.req.method === 'POST')
    throw new Refusal(
      'forbidden',
      `This request came from another site, so nothing was changed. If it came from the admin page, start the server with --public-url. It now takes its address to be ${root}.`,
    );
  if (!OPEN_TO_LINKS.includes(c.req.path))
    throw new Refusal('forbidden', 'Another site can’t open this page for you. Use the button to go on.');
}
