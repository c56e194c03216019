// What the admin page is made of. Every page and action lies directly under /admin/, so that a link from one to another
// is only its name, and works under any path of a proxy.
import type { Admin, Role } from '../database/tables.js';
import type { Markup } from '../http/layout.js';
import type { Desk } from '../manage/desk.js';
import type { Submission } from './submission.js';

export type Fields = Readonly<Record<string, string | number | undefined>>;

/** What the next page says about an action that was done. */
export interface Notice {
  text: string;
  /** To be copied. It is shown this once. */
  secret?: string;
  /** Too many for a cookie, so a notice with these is shown in the answer itself. */
  lines?: string[];
  isWarning?: boolean;
  undo?: { action: string; fields: Fields };
}

/** A form that was refused, for its page to show again. */
export interface RefusedForm {
  action: string;
  message: string;
  typed: Submission;
  /** Set once the page has put the message beside the form. */
  isShown?: boolean;
}

/** One request by someone who is signed in. */
export interface Visit extends Desk {
  admin: Admin;
  /** What their forms carry, to show that they came from these pages. */
  formToken: string;
  /** Where the public finds this server, with a closing slash. */
  root: string;
  /** It comes from the request, which doesn't tell of a proxy's path. */
  isRootGuessed: boolean;
  hasPlayerSecret: boolean;
  /** The relative address of the page that is shown, and its query. */
  address: string;
  query: Readonly<Record<string, string | undefined>>;
  notice?: Notice;
  refused?: RefusedForm;
}

export type Section = 'boards' | 'names' | 'players' | 'webhooks' | 'admins' | 'log';

export interface View {
  section?: Section;
  title: string;
  /** Tells apart, in the browser's title, pages that share a heading. */
  tab?: string;
  /** Under the heading. */
  subtitle?: Markup | string;
  /** Beside the heading. */
  button?: Markup | false;
  body: Markup;
  /** It loads a game. */
  plays?: boolean;
}

export interface Page {
  /** The least role that may see it. */
  role: Role;
  show(visit: Visit): Promise<View>;
}

export interface Outcome extends Notice {
  /** The page to go to, if not the one that the form was on. */
  to?: string;
}

export interface Download {
  fileName: string;
  type: string;
  content: string | ReadableStream<Uint8Array>;
}

export interface Action {
  /** The least role that may do it. */
  role: Role;
  /** For a form that holds a file. */
  maxBytes?: number;
  /** Throws a `Refusal` to have the form shown again. */
  run(visit: Visit, form: Submission): Promise<Outcome | Download>;
}

export const holds = ({ role }: Admin, least: Role): boolean => role === 'owner' || role === least;
export const isOwner = ({ admin }: Visit): boolean => holds(admin, 'owner');

export function addressOf(page: string, query: Fields = {}): string {
  const given = Object.entries(query).filter(([, value]) => value !== undefined);
  const search = new URLSearchParams(given.map(([name, value]): [string, string] => [name, String(value)]));
  return (page || './') + (given.length ? `?${search}` : '');
}

/** One subject's pages and actions, by their names under /admin/. */
export interface Topic {
  pages: Record<string, Page>;
  actions?: Record<string, Action>;
}
