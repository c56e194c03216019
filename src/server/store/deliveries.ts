import { DAY_MS } from '../../core/dates.js';
import { firstIdAt } from '../codes.js';
import type { Database, Delivery, Webhook } from '../database/tables.js';

const KEPT_MS = 7 * DAY_MS;
export const LEADER_CHANGED = 'leader.changed';

export const byAge = (a: Delivery, b: Delivery): number => (a.id < b.id ? -1 : 1);

export function webhooksWithWork(db: Database, now: number): Promise<Webhook[]> {
  const due = db.selectFrom('deliveries').select('deliveries.id').where('due_at', '<=', now);
  return db
    .selectFrom('webhooks')
    .selectAll()
    .where('leased_until', '<=', now)
    .where(({ exists, ref }) => exists(due.where('webhook', '=', ref('webhooks.id'))))
    .execute();
}

/** Returns false if another server holds the webhook. */
export async function leaseWebhook(db: Database, id: string, now: number, until: number): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('webhooks')
    .set({ leased_until: until })
    .where('id', '=', id)
    .where('leased_until', '<=', now)
    .executeTakeFirstOrThrow();
  return !!numUpdatedRows;
}

export async function moveWebhookLeases(db: Database, ids: string[], until: number): Promise<void> {
  await db.updateTable('webhooks').set({ leased_until: until }).where('id', 'in', ids).execute();
}

export function dueDeliveries(
  db: Database,
  webhook: string,
  now: number,
  limit: number,
): Promise<Delivery[]> {
  return db
    .selectFrom('deliveries')
    .selectAll()
    .where('webhook', '=', webhook)
    .where('due_at', '<=', now)
    .orderBy('due_at')
    .limit(limit)
    .execute();
}

/** Those that have yet to arrive, whether or not they are due, in the order in which they happened. */
export function unsentLeaders(db: Database, webhook: string): Promise<Delivery[]> {
  return db
    .selectFrom('deliveries')
    .selectAll()
    .where((where) => where.and({ webhook, event: LEADER_CHANGED }))
    .where('due_at', 'is not', null)
    .execute()
    .then((unsent) => unsent.sort(byAge));
}

export async function postponeLeaders(db: Database, webhook: string, dueAt: number): Promise<void> {
  await db
    .updateTable('deliveries')
    .set({ due_at: dueAt })
    .where((where) => where.and({ webhook, event: LEADER_CHANGED }))
    .where('due_at', '<', dueAt)
    .execute();
}

export type Attempt = Pick<Delivery, 'id' | 'outcome' | 'due_at'>;

/** Attempts that ended alike share a statement. */
export function noteAttempts(db: Database, attempts: Attempt[]): Promise<void> {
  const alike = new Map<string, Attempt[]>();
  for (const attempt of attempts) {
    const key = `${attempt.due_at} ${attempt.outcome}`;
    alike.set(key, [...(alike.get(key) ?? []), attempt]);
  }
  return db.transaction().execute(async (transaction) => {
    for (const group of alike.values()) {
      const [{ outcome, due_at }] = group;
      const ids = group.map(({ id }) => id);
      await transaction
        .updateTable('deliveries')
        .set((column) => ({ outcome, due_at, attempts: column('attempts', '+', 1) }))
        .where('id', 'in', ids)
        .where('due_at', 'is not', null)
        .execute();
    }
  });
}

/** One that hasn't arrived is dropped only if its webhook was removed while its run was being stored. */
export async function sweepDeliveries(db: Database, now: number): Promise<void> {
  await db
    .deleteFrom('deliveries')
    .where('id', '<', firstIdAt(now - KEPT_MS))
    .where((where) =>
      where('due_at', 'is', null).or('webhook', 'not in', db.selectFrom('webhooks').select('id')),
    )
    .execute();
}
