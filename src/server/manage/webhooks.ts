import { urlToHttpOptions } from 'node:url';
import { randomHex } from '../codes.js';
import type { Database, Delivery, Webhook } from '../database/tables.js';
import { mistake } from '../refusal.js';
import { findBoard } from '../store/boards.js';
import { EVENTS } from '../webhooks/announcer.js';
import { newWebhookSecret } from '../webhooks/post.js';
import { quoted } from '../wording.js';
import { atomically, type Desk, record } from './desk.js';
import { readAddress } from './typed.js';

const MAX_URL_LENGTH = 2000;
/** Each run stores a delivery for each. */
const MAX_WEBHOOKS = 20;

export interface WebhookFields {
  url: string;
  /** All of them if left out. */
  events?: string[];
  /** Every board if left out, or empty. */
  board?: string;
}

/** The rest of a chat's address is its password. */
export const hostOf = ({ url }: Webhook): string => new URL(url).host;

export function listWebhooks(db: Database): Promise<Webhook[]> {
  return db.selectFrom('webhooks').selectAll().orderBy('url').orderBy('id').execute();
}

function readEvents(typed: readonly string[] = EVENTS): string {
  const names = typed.flatMap((each) => each.toLowerCase().split(/[\s,]+/)).filter(Boolean);
  const unknown = names.find((name) => !EVENTS.some((event) => event === name));
  const choice = `The events are ${EVENTS.join(', ')}.`;
  if (unknown) throw mistake(`There is no event ${quoted(unknown)}. ${choice}`);
  if (!names.length) throw mistake(`Choose at least one event. ${choice}`);
  return EVENTS.filter((event) => names.includes(event)).join(' ');
}

function readUrl(typed: string): string {
  const url = readAddress('The webhook’s address', typed, MAX_URL_LENGTH);
  try {
    urlToHttpOptions(new URL(url));
    return url;
  } catch {
    throw mistake('A % in the user name or password of the webhook’s address must be written as %25.');
  }
}

/** Its `secret` is to be shown this once. */
export function addWebhook(desk: Desk, fields: WebhookFields): Promise<Webhook> {
  return atomically(desk, async (desk) => {
    const { db } = desk;
    const url = readUrl(fields.url);
    const events = readEvents(fields.events);
    const board = fields.board?.trim() ? (await findBoard(db, fields.board)).name : null;
    const others = await listWebhooks(db);
    if (others.length >= MAX_WEBHOOKS)
      throw mistake(`There are ${MAX_WEBHOOKS} webhooks already. Remove one.`);
    const twin = others.find(
      (other) => other.url === url && other.events === events && other.board === board,
    );
    if (twin) throw mistake(`The webhook ${twin.id} already sends those events there.`);
    const webhook = { id: randomHex(4), url, secret: newWebhookSecret(), events, board, leased_until: 0 };
    await db.insertInto('webhooks').values(webhook).execute();
    await record(desk, `added the webhook ${webhook.id}, to ${hostOf(webhook)}`);
    return webhook;
  });
}

/** `which` is its id, or its address if no other has the same. */
export async function findWebhook(db: Database, which: string): Promise<Webhook> {
  const typed = which.trim();
  const address = typed.length <= MAX_URL_LENGTH && URL.canParse(typed) && new URL(typed).href;
  const found = (await listWebhooks(db)).filter(
    ({ id, url }) => id === typed.toLowerCase() || url === address,
  );
  if (found.length === 1) return found[0];
  throw mistake(
    found.length
      ? 'Several webhooks have that address. Name one by its id.'
      : `There is no webhook ${quoted(which)}.`,
  );
}

/** What it has not yet been sent is dropped with it. */
export function removeWebhook(desk: Desk, which: string): Promise<Webhook> {
  return atomically(desk, async (desk) => {
    const webhook = await findWebhook(desk.db, which);
    await desk.db.deleteFrom('webhooks').where('id', '=', webhook.id).execute();
    await desk.db.deleteFrom('deliveries').where('webhook', '=', webhook.id).execute();
    await record(desk, `removed the webhook ${webhook.id}, to ${hostOf(webhook)}`);
    return webhook;
  });
}

/** Cuts short the pause of all that it has failed to take. Returns how many those are. */
export function retryWebhook(desk: Desk, which: string): Promise<number> {
  return atomically(desk, async (desk) => {
    const { id } = await findWebhook(desk.db, which);
    const { numUpdatedRows } = await desk.db
      .updateTable('deliveries')
      .set({ due_at: desk.now() })
      .where('webhook', '=', id)
      .where('due_at', '>', desk.now())
      .executeTakeFirstOrThrow();
    await record(desk, `retried the webhook ${id}`);
    return Number(numUpdatedRows);
  });
}

/** Of all webhooks, the newest first. `before` is the id of the last of the previous page. */
export function listDeliveries(db: Database, limit: number, before?: string): Promise<Delivery[]> {
  const newest = db.selectFrom('deliveries').selectAll().orderBy('id', 'desc').limit(limit);
  return (before ? newest.where('id', '<', before) : newest).execute();
}
