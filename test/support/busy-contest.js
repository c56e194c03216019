import { after, before } from 'node:test';
import { changeFilter, judgeName } from '../../src/server/manage/names.js';
import { banPlayer } from '../../src/server/manage/players.js';
import { addPrize } from '../../src/server/manage/prizes.js';
import { addWebhook, listDeliveries, listWebhooks } from '../../src/server/manage/webhooks.js';
import { signedIn } from './admin.js';
import { contestOn } from './contest.js';
import { receiverFor } from './receiver.js';
import { until } from './score-server.js';

/** Each of the texts that people type holds this, and no page may. */
export const MARKUP = `"'><x-y>`;
export const FORMULA = '=1+1';

/**
 * A contest under way, with something on every admin page: a prize that has run out, a failing webhook, a name that
 * waits and a ban. It gains `board`, `webhook`, the runs `leader`, `waiting` and `banned`, and `owner` and `moderator`.
 */
export function busyContestOn(engine) {
  const contest = contestOn(engine);
  let stopReceiver;
  before(async () => {
    const { desk, db } = contest;
    const receiver = await receiverFor({ after: (stop) => (stopReceiver = stop) });
    receiver.answer = (response) => response.writeHead(500).end();
    const fields = { title: `Cup ${MARKUP}`, zone: 'Europe/Paris', closes: '2027-01-20', tries: '3' };
    const board = await contest.newBoard({ ...fields, signedIn: true, review: true });
    await addPrize(desk, board, { score: '7', codes: Buffer.from(`BUN-1${MARKUP}\nBUN-2`) });
    const webhook = await addWebhook(desk, { url: `${receiver.url}/password`, events: ['prize.won'] });
    const leader = await contest.enter(board, { sub: `customer-1${MARKUP}`, name: `Ada${MARKUP}` }, 23);
    const waiting = await contest.enter(board, { sub: 'customer-2', name: FORMULA }, 10);
    const banned = await contest.enter(board, { sub: 'customer-3', name: `${'W'.repeat(12)}${MARKUP}` }, 7);
    await judgeName(desk, leader.id, 'approved');
    await banPlayer(desk, banned.id);
    await changeFilter(desk, 'blocked', `stale${MARKUP}`);
    await changeFilter(desk, 'allowed', `Fresh${MARKUP}`);
    const owner = await signedIn(contest, 'Olive');
    const moderator = await signedIn(contest, `Marc${MARKUP}`, 'moderator');
    // Once both have failed, nothing more is written until the clock moves.
    await until(async () => (await listDeliveries(db, 2)).every(({ due_at: dueAt }) => dueAt > desk.now()));
    await until(async () => !(await listWebhooks(db))[0].leased_until);
    Object.assign(contest, { board, webhook, leader, waiting, banned, owner, moderator });
  });
  after(() => stopReceiver());
  return contest;
}

/** Every row of every table, as text. */
export async function allThatIsStored(db) {
  const tables = await db.introspection.getTables();
  const rows = await Promise.all(tables.map(({ name }) => db.selectFrom(name).selectAll().execute()));
  return rows.flatMap((ofTable) => ofTable.map((row) => JSON.stringify(row)).sort()).join('\n');
}
