import { html } from 'hono/html';
import { minutesAndSeconds } from '../../../core/duration.js';
import type { Markup } from '../../http/layout.js';
import type { ListedRun } from '../queries.js';
import { addressOf } from '../visit.js';
import { badge, type Content, type Row, together, typed } from './parts.js';
import { number, when } from './words.js';

/** Why the public doesn't see it as it was sent. */
export function marksOf({
  status,
  banned_at: bannedAt,
  given_name: givenName,
  verdict,
}: Partial<ListedRun>): Markup[] {
  const hasOwnName = !givenName;
  return [
    !!bannedAt && badge('bad', 'Banned'),
    status === 'hidden' && badge('bad', 'Hidden'),
    !hasOwnName && badge('plain', 'Renamed'),
    hasOwnName && verdict === 'waiting' && badge('warn', 'Name waiting'),
    hasOwnName && verdict === 'rejected' && badge('bad', 'Name rejected'),
  ].filter((mark) => mark !== false);
}

export const markedName = (name: string, marks: Content[]): Markup =>
  together(
    typed(name),
    marks.map((mark) => [' ', mark]),
  );

export const scoreView = (score: number): Markup => html`<span class="score">${number(score)}</span>`;

export function runRow(run: ListedRun & { rank?: number }, now: number, { namesBoard = false } = {}): Row {
  const { id, rank } = run;
  return {
    before: !!rank && html`<span class="rank rank-${rank}">${number(rank)}</span>`,
    title: markedName(run.given_name ?? run.name, marksOf(run)),
    to: addressOf('run', { run: id }),
    details: [namesBoard && run.board, minutesAndSeconds(run.ticks), when(run.finished_at, now)],
    after: scoreView(run.score),
  };
}
