import { html } from 'hono/html';
import { readLog } from '../../manage/desk.js';
import { paged, ROWS_TO_READ } from '../view/paging.js';
import { card, empty, rows, together, typed } from '../view/parts.js';
import { when } from '../view/words.js';
import type { Topic, View, Visit } from '../visit.js';

async function show(visit: Visit): Promise<View> {
  const [entries, next] = paged(
    visit,
    await readLog(visit.db, ROWS_TO_READ, visit.query.after),
    ({ id }) => id,
  );
  const listed = entries.map(({ actor, deed, at }) => ({
    title: together(html`<b>${typed(actor)}</b>`, ` ${deed}`),
    details: [when(at, visit.now())],
  }));
  return {
    section: 'log',
    title: 'Log',
    body: card('Who did what', rows(listed, empty('clock', 'Nothing has been done yet.')), next),
  };
}

export const log: Topic = { pages: { log: { role: 'owner', show } } };
