import { createHash } from 'node:crypto';
import type { Context } from 'hono';
import { Refusal } from '../refusal.js';
import { SCRIPT } from './view/script.js';
import { STYLE } from './view/style.js';

const hashOf = (text: string): string => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
const [STYLE_HASH, SCRIPT_HASH] = [STYLE, SCRIPT].map(hashOf);

/** Only a page that plays a run may load anything, and then only from this server. */
export function setPolicy(c: Context, { plays = false } = {}): void {
  const policy = [
    "default-src 'none'",
    `script-src ${SCRIPT_HASH}${plays ? " 'self'" : ''}`,
    `style-src ${STYLE_HASH}`,
    'img-src data:',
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

/** Over plain http a browser sends no Sec-Fetch-Site. A caller with neither header is no browser, and has no one's cookie. */
function isFromElsewhere(c: Context, root: string): boolean {
  const [site, origin] = [c.req.header('Sec-Fetch-Site'), c.req.header('Origin')];
  if (site && site !== 'same-origin') return true;
  if (!origin || (site && origin !== 'null')) return false;
  return origin !== new URL(root).origin && origin !== new URL(c.req.url).origin;
}

export function refuseOtherSites(c: Context, root: string): void {
  // Under a sub-path the host's own scripts share our origin, and their fetch() would carry the cookie.
  if (c.req.header('Sec-Fetch-Dest') && c.req.header('Sec-Fetch-Mode') !== 'navigate')
    throw new Refusal('forbidden', 'The admin page opens only as a page of its own, and not for a script.');
  if (c.req.method !== 'GET' && c.req.method !== 'HEAD' && isFromElsewhere(c, root))
    throw new Refusal(
      'forbidden',
      `This request came from another site, so nothing was changed. If it came from the admin page, start the server with --public-url. It now takes its address to be ${root}.`,
    );
}
