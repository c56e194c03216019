import type { Context } from 'hono';
import { Refusal } from '../refusal.js';

const KIB = 1024;
const MAX_FORM_BYTES = 64 * KIB;
/** A browser shows an answer only once it has sent everything, so a file that is too large is read on, up to this. */
const MAX_DISCARDED_BYTES = 64 * KIB * KIB;

/** What a form sent. */
export class Submission {
  readonly #data: FormData;

  constructor(data = new FormData()) {
    this.#data = data;
  }

  /** A box that isn't ticked and a field that is disabled aren't sent. */
  has(name: string): boolean {
    return this.#data.has(name);
  }

  text(name: string): string {
    const value = this.#data.get(name);
    return typeof value === 'string' ? value : '';
  }

  /** Undefined if the form had no such field, or had it locked. */
  given(name: string): string | undefined {
    return this.has(name) ? this.text(name) : undefined;
  }

  /** Undefined if no file was chosen. */
  async file(name: string): Promise<Buffer | undefined> {
    const value = this.#data.get(name);
    if (value && typeof value !== 'string' && value.name) return Buffer.from(await value.arrayBuffer());
    return undefined;
  }
}

function tooLarge(maxBytes: number): Refusal {
  const limit = maxBytes < KIB * KIB ? `${maxBytes / KIB} KiB` : `${Math.floor(maxBytes / KIB / KIB)} MiB`;
  return new Refusal('body-too-large', `That is too much to send at once. This form takes up to ${limit}.`);
}

async function readBytes(c: Context, maxBytes: number): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of c.req.raw.body?.values({ preventCancel: true }) ?? []) {
    size += (chunk as Uint8Array).length;
    if (size <= maxBytes) chunks.push(chunk as Uint8Array);
    if (size > MAX_DISCARDED_BYTES) break;
  }
  if (size > maxBytes) throw tooLarge(maxBytes);
  return Buffer.concat(chunks);
}

/** Call it only for someone who is signed in, since these bodies don't count towards the server's budget. */
export async function readSubmission(c: Context, maxBytes = MAX_FORM_BYTES): Promise<Submission> {
  const headers = { 'Content-Type': c.req.header('Content-Type') ?? '' };
  const body = new Response(await readBytes(c, maxBytes), { headers });
  const data = await body.formData().catch(() => undefined);
  // PostgreSQL can't store this character, and no browser lets anyone type it.
  if (!data || [...data.values()].some((value) => typeof value === 'string' && value.includes('\0')))
    throw new Refusal('bad-request', 'The form could not be read. Reload the page, and send it again.');
  return new Submission(data);
}
