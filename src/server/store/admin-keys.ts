// Sign-in links and sessions. Only the digest of each one's secret is stored, so a copy of the database signs nobody in.
import { randomBytes } from 'node:crypto';
import { DAY_MS } from '../../core/dates.js';
import { digest } from '../codes.js';
import type { Admin, AdminKey, Database } from '../database/tables.js';

type Kind = AdminKey['kind'];

export const KEY_LIFE_MS: Record<Kind, number> = { link: DAY_MS, session: 30 * DAY_MS };

/** Returns the new key's secret. */
export async function addKey(db: Database, kind: Kind, admin: string, now: number): Promise<string> {
  const secret = randomBytes(32).toString('hex');
  await db
    .insertInto('admin_keys')
    .values({ digest: digest(secret), kind, admin, expires_at: now + KEY_LIFE_MS[kind] })
    .execute();
  return secret;
}

export function holderOf(db: Database, kind: Kind, secret: string, now: number): Promise<Admin | undefined> {
  return db
    .selectFrom('admin_keys')
    .innerJoin('admins', 'admins.name', 'admin_keys.admin')
    .selectAll('admins')
    .where('digest', '=', digest(secret))
    .where('kind', '=', kind)
    .where('expires_at', '>', now)
    .executeTakeFirst();
}

/** Returns whether the key was still there. Of several callers at once, only one hears that it was. */
export async function dropKey(db: Database, secret: string): Promise<boolean> {
  const { numDeletedRows } = await db
    .deleteFrom('admin_keys')
    .where('digest', '=', digest(secret))
    .executeTakeFirstOrThrow();
  return numDeletedRows > 0;
}

export async function sweepKeys(db: Database, now: number): Promise<void> {
  await db.deleteFrom('admin_keys').where('expires_at', '<=', now).execute();
}
