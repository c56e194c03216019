import { timingSafeEqual } from 'node:crypto';
import type { Context } from 'hono';
import { getCookie } from 'hono/cookie';
import { serialize } from 'hono/utils/cookie';
import { keyedDigest } from '../codes.js';
import { KEY_LIFE_MS } from '../store/admin-keys.js';
import type { Notice } from './visit.js';

const SESSION = 'arcade-admin';
const NOTICE = 'arcade-admin-notice';
const NOTICE_LIFE_MS = 60_000;

export const isEqual = (first: string, second: string): boolean =>
  Buffer.byteLength(first) === Buffer.byteLength(second) &&
  timingSafeEqual(Buffer.from(first), Buffer.from(second));

export const formTokenOf = (session: string): string => keyedDigest(session, 'form');

const proofOf = (session: string, notice: string): string => keyedDigest(session, `notice ${notice}`);

/** The admin page's two cookies, for one request. */
export class Cookies {
  readonly #c: Context;
  readonly #secure: boolean;

  constructor(c: Context, root: string) {
    this.#c = c;
    // The browser's own word counts too, for a proxy that doesn't say that it speaks https.
    this.#secure = [root, c.req.header('Origin')].some((url) => url?.startsWith('https:'));
  }

  /**
   * With no Path, a browser keeps a cookie to the folder of the address that set it. That is /admin under whatever path
   * a proxy adds, which the server may not know.
   */
  #set(name: string, value: string, lifeMs: number): void {
    const options = {
      httpOnly: true,
      sameSite: 'Strict',
      secure: this.#secure,
      maxAge: lifeMs / 1000,
    } as const;
    this.#c.header('Set-Cookie', serialize(name, value, options), { append: true });
  }

  get session(): string {
    return getCookie(this.#c, SESSION) ?? '';
  }

  beginSession(secret: string): void {
    this.#set(SESSION, secret, KEY_LIFE_MS.session);
  }

  endSession(): void {
    this.#set(SESSION, '', 0);
  }

  /** It is signed, since a neighbouring site can set cookies, and a notice may hold a form. */
  leaveNotice(notice: Notice): void {
    const text = Buffer.from(JSON.stringify(notice)).toString('base64url');
    this.#set(NOTICE, `${text}.${proofOf(this.session, text)}`, NOTICE_LIFE_MS);
  }

  takeNotice(): Notice | undefined {
    const [text, proof = ''] = getCookie(this.#c, NOTICE)?.split('.') ?? [];
    if (!text) return undefined;
    this.#set(NOTICE, '', 0);
    if (!isEqual(proof, proofOf(this.session, text))) return undefined;
    return JSON.parse(Buffer.from(text, 'base64url').toString()) as Notice;
  }
}
