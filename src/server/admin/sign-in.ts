import type { Context } from 'hono';
import { html } from 'hono/html';
import type { Markup } from '../http/layout.js';
import { signIn } from '../manage/admins.js';
import type { Services } from '../services.js';
import { holderOf } from '../store/admin-keys.js';
import type { Cookies } from './session.js';
import { button } from './view/form.js';
import { lonePage } from './view/layout.js';
import { copyable, link, paragraph } from './view/parts.js';

const HOW_TO_GET_A_LINK = [
  paragraph(
    'Ask an owner of this server for a new sign-in link. If you are the owner, run this on the server:',
  ),
  copyable('arcade-elements admin add <your name>', 'command'),
  // A browser leaves the cookie out when it comes from another site, so the reader may be signed in after all.
  link('./', 'I have signed in on this browser before'),
];

export const signedOutPage = (): Markup => lonePage('You are signed out', HOW_TO_GET_A_LINK);

const spentLinkPage = (): Markup =>
  lonePage('This link no longer works', paragraph('A link works once, and for 24 hours.'), HOW_TO_GET_A_LINK);

/** Someone who is signed in and taps their old link again only wants the page. */
async function answerSpentLink(c: Context, { db, now }: Services, cookies: Cookies): Promise<Response> {
  const isSignedIn = await holderOf(db, 'session', cookies.session, now());
  return isSignedIn ? c.redirect('./', 303) : c.html(spentLinkPage(), 401);
}

/** Opening a link doesn't use it up, since a chat or a mail filter opens it before its reader does. */
export async function offerSignIn(c: Context, services: Services, cookies: Cookies): Promise<Response> {
  const admin = await holderOf(services.db, 'link', c.req.query('key') ?? '', services.now());
  if (!admin) return answerSpentLink(c, services, cookies);
  return c.html(
    lonePage(
      'Sign in',
      paragraph(`This link signs you in as ${admin.name}, on this browser, for 30 days. It works once.`),
      html`<form class="stack" method="post">${button({ label: 'Sign in', look: 'main' })}</form>`,
    ),
  );
}

export async function acceptSignIn(c: Context, services: Services, cookies: Cookies): Promise<Response> {
  const session = await signIn(services, c.req.query('key') ?? '');
  if (!session) return answerSpentLink(c, services, cookies);
  cookies.beginSession(session);
  return c.redirect('./', 303);
}
