import { html } from 'hono/html';
import type { Board, Delivery, Webhook } from '../../database/tables.js';
import type { Markup } from '../../http/layout.js';
import {
  addWebhook,
  hostOf,
  listDeliveries,
  listWebhooks,
  removeWebhook,
  retryWebhook,
} from '../../manage/webhooks.js';
import { listBoards } from '../../store/boards.js';
import { type EventName, EVENTS } from '../../webhooks/announcer.js';
import { backlogOf } from '../queries.js';
import type { Submission } from '../submission.js';
import { headingOf } from '../view/board.js';
import { actionButton, button, Form } from '../view/form.js';
import { paged, ROWS_TO_READ } from '../view/paging.js';
import {
  badge,
  card,
  columns,
  dotted,
  empty,
  folded,
  note,
  paragraph,
  type Row,
  rows,
  stack,
  together,
  typed,
} from '../view/parts.js';
import { number, when } from '../view/words.js';
import type { Outcome, Topic, View, Visit } from '../visit.js';

const MOST_COUNTED = 99;

const EVENT_LABELS: Record<EventName, string> = {
  'score.accepted': 'Every score',
  'leader.changed': 'A new leader',
  'prize.won': 'A prize is won',
};

const labelOf = (event: string): string => EVENT_LABELS[event as EventName];

/** Two hooks of one chat share a host. */
const headingFor = (webhook: Webhook): string => `${hostOf(webhook)}/…${webhook.url.slice(-4)}`;

async function webhookCard(visit: Visit, webhook: Webhook, board?: Board): Promise<Markup> {
  const backlog = await backlogOf(visit.db, webhook.id, MOST_COUNTED + 1);
  const failure = backlog.find(({ outcome }) => outcome !== null)?.outcome;
  const waiting = backlog.length > MOST_COUNTED ? `over ${MOST_COUNTED}` : backlog.length;
  const [fields, of] = [{ webhook: webhook.id }, headingFor(webhook)];
  return card(
    of,
    paragraph(
      dotted([
        board ? typed(headingOf(visit, board)) : 'Every board',
        ...webhook.events.split(' ').map(labelOf),
      ]),
    ),
    failure && [
      note(
        'warn',
        `It is failing (${failure}), with ${waiting} waiting. The server keeps trying, with growing pauses.`,
      ),
      actionButton(visit, 'retry-webhook', fields, { label: 'Try again now', of }),
    ],
    folded(
      'Remove',
      stack(
        paragraph('What it has not yet been sent is dropped.'),
        actionButton(visit, 'remove-webhook', fields, { label: 'Remove the webhook', of, look: 'danger' }),
      ),
    ),
  );
}

function addingCard(visit: Visit, boards: Board[]): Markup {
  const form = new Form(visit, 'add-webhook');
  return card(
    'Add a webhook',
    form.around({}, [
      form.input({
        name: 'url',
        label: 'Address',
        type: 'url',
        isRequired: true,
        hint: 'Your chat gives you one, as an “incoming webhook”.',
      }),
      form.select({ name: 'board', label: 'Board' }, [
        ['', 'Every board'],
        ...boards.map((board) => [board.name, headingOf(visit, board)] as const),
      ]),
      html`<fieldset>
        <legend>What it hears of</legend>
        ${EVENTS.map((event) => form.tick({ name: event, label: EVENT_LABELS[event] }, event !== 'score.accepted'))}
      </fieldset>`,
      button({ label: 'Add the webhook', look: 'main' }),
    ]),
  );
}

function deliveryRow(delivery: Delivery, webhook: Webhook | undefined, now: number): Row {
  const { due_at: dueAt, attempts, outcome } = delivery;
  const hasFailed = dueAt !== null && attempts > 0;
  const undelivered = hasFailed ? badge('bad', 'Failed') : badge('plain', 'Waiting');
  return {
    title: labelOf(delivery.event),
    details: [
      webhook && headingFor(webhook),
      when(delivery.created_at, now),
      outcome,
      attempts > 1 && `${number(attempts)} attempts`,
      hasFailed && ['next ', when(Math.max(dueAt, now + 1), now)],
    ],
    after: dueAt === null ? badge('good', 'Delivered') : undelivered,
  };
}

async function show(visit: Visit): Promise<View> {
  const { db } = visit;
  const [all, boards] = [await listWebhooks(db), await listBoards(db)];
  const [deliveries, next] = paged(
    visit,
    await listDeliveries(db, ROWS_TO_READ, visit.query.after),
    ({ id }) => id,
  );
  const cards = all.map((webhook) =>
    webhookCard(
      visit,
      webhook,
      boards.find(({ name }) => name === webhook.board),
    ),
  );
  const listed = deliveries.map((each) =>
    deliveryRow(
      each,
      all.find(({ id }) => id === each.webhook),
      visit.now(),
    ),
  );
  return {
    section: 'webhooks',
    title: 'Webhooks',
    subtitle: 'Tell your team’s chat, or your own program, what happens on a board.',
    body: together(
      columns(
        stack(await Promise.all(cards), addingCard(visit, boards)),
        card('Deliveries', rows(listed, empty('send', 'Nothing has been sent yet.')), next),
      ),
    ),
  };
}

async function add(visit: Visit, form: Submission): Promise<Outcome> {
  const events = EVENTS.filter((event) => form.has(event));
  const { secret } = await addWebhook(visit, { url: form.text('url'), board: form.text('board'), events });
  return {
    text: 'The webhook is added. A program can check each message with this secret, which is shown only this once. A chat doesn’t need it.',
    secret,
  };
}

async function remove(visit: Visit, form: Submission): Promise<Outcome> {
  return { text: `Removed the webhook to ${hostOf(await removeWebhook(visit, form.text('webhook')))}.` };
}

async function retry(visit: Visit, form: Submission): Promise<Outcome> {
  await retryWebhook(visit, form.text('webhook'));
  return { text: 'The server is trying again. Reload this page in a moment to see how it went.' };
}

export const webhooks: Topic = {
  pages: { webhooks: { role: 'owner', show } },
  actions: {
    'add-webhook': { role: 'owner', run: add },
    'remove-webhook': { role: 'owner', run: remove },
    'retry-webhook': { role: 'owner', run: retry },
  },
};
