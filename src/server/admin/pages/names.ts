import { html } from 'hono/html';
import type { NameReview, Verdict } from '../../database/tables.js';
import type { Markup } from '../../http/layout.js';
import { judgeName, listReviews } from '../../manage/names.js';
import { findFinishedRun } from '../../manage/runs.js';
import { mistake } from '../../refusal.js';
import { quoted } from '../../wording.js';
import type { Submission } from '../submission.js';
import { actionButton } from '../view/form.js';
import { PAGE_ROWS, ROWS_TO_READ } from '../view/paging.js';
import {
  badge,
  card,
  empty,
  link,
  linkButton,
  paragraph,
  type Row,
  rows,
  together,
  typed,
} from '../view/parts.js';
import { when } from '../view/words.js';
import { addressOf, isOwner, type Outcome, type Topic, type View, type Visit } from '../visit.js';

const VERDICTS_SHOWN = 10;

const SAID: Record<Verdict, (name: string) => string> = {
  approved: (name) => `Approved ${name}.`,
  rejected: (name) => `Rejected ${name}. It is listed as "Player".`,
  waiting: (name) => `${name} is waiting again.`,
};

type Named = Pick<NameReview, 'name' | 'run'>;

export function verdictButtons(visit: Visit, { name, run }: Named): Markup {
  return html`<div class="verdicts">
    ${actionButton(visit, 'judge-name', { run, verdict: 'approved' }, { label: 'Approve', of: name, look: 'main', icon: 'tick' })}
    ${actionButton(visit, 'judge-name', { run, verdict: 'rejected' }, { label: 'Reject', of: name, icon: 'cross' })}
  </div>`;
}

export const takeBackButton = (visit: Visit, { name, run }: Named): Markup =>
  actionButton(
    visit,
    'judge-name',
    { run, verdict: 'waiting' },
    { label: 'Take back', of: `the verdict on ${name}`, look: 'quiet' },
  );

const playerLink = ({ name, run }: Named): Markup => link(addressOf('player', { who: run }), typed(name));

const waitingRow = (visit: Visit, review: NameReview): Row => ({
  title: html`<span class="waiting-name">${playerLink(review)}</span>`,
  details: [when(review.at, visit.now())],
  after: verdictButtons(visit, review),
});

const judgedRow = (visit: Visit, review: NameReview): Row => ({
  title: together(
    playerLink(review),
    ' ',
    review.verdict === 'approved' ? badge('good', 'Approved') : badge('bad', 'Rejected'),
  ),
  details: [when(review.at, visit.now())],
  after: takeBackButton(visit, review),
});

async function show(visit: Visit): Promise<View> {
  const { db } = visit;
  const waiting = await listReviews(db, 'waiting', ROWS_TO_READ);
  const judged = [
    ...(await listReviews(db, 'approved', VERDICTS_SHOWN)),
    ...(await listReviews(db, 'rejected', VERDICTS_SHOWN)),
  ];
  judged.sort((a, b) => b.at - a.at);
  return {
    section: 'names',
    title: 'Names',
    button: isOwner(visit) && linkButton('word-filter', 'Word filter'),
    body: together(
      card(
        'Waiting for approval',
        waiting.length > 0 &&
          paragraph(
            'Each shows as “New player” until you approve it. Tap a name to rename or ban its player.',
          ),
        rows(
          waiting.slice(0, PAGE_ROWS).map((review) => waitingRow(visit, review)),
          empty('tick', 'No name is waiting.'),
          { wrapping: true },
        ),
        waiting.length > PAGE_ROWS && paragraph('More are waiting. They appear here as you deal with these.'),
      ),
      judged.length > 0 &&
        card(
          'Latest verdicts',
          rows(
            judged.slice(0, VERDICTS_SHOWN).map((review) => judgedRow(visit, review)),
            null,
          ),
        ),
    ),
  };
}

async function judge(visit: Visit, form: Submission): Promise<Outcome> {
  const verdict = (Object.keys(SAID) as Verdict[]).find((each) => each === form.text('verdict'));
  if (!verdict) throw mistake('A name is approved, rejected or waiting.');
  const { id: run } = await findFinishedRun(visit.db, form.text('run'));
  return {
    text: SAID[verdict](quoted(await judgeName(visit, run, verdict))),
    undo: verdict === 'waiting' ? undefined : { action: 'judge-name', fields: { run, verdict: 'waiting' } },
  };
}

export const names: Topic = {
  pages: { names: { role: 'moderator', show } },
  actions: { 'judge-name': { role: 'moderator', run: judge } },
};
