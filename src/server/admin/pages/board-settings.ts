import { html } from 'hono/html';
import { standardBoard } from '../../../core/boards.js';
import { localTime, UTC } from '../../calendar.js';
import type { Board } from '../../database/tables.js';
import { foldName } from '../../fold-name.js';
import type { Markup } from '../../http/layout.js';
import type { BoardFields } from '../../manage/board-fields.js';
import { createBoard, editBoard } from '../../manage/boards.js';
import { mistake } from '../../refusal.js';
import { isStandard, optionsOf } from '../../store/boards.js';
import { hasRuns } from '../../store/runs.js';
import type { Submission } from '../submission.js';
import { boardAddress, boardPage } from '../view/board.js';
import { button, Form, pairs } from '../view/form.js';
import { gameFields, readGameFields } from '../view/game-fields.js';
import { card, type Content, note } from '../view/parts.js';
import type { Outcome, Topic, View, Visit } from '../visit.js';

const ZONES = [UTC, ...Intl.supportedValuesOf('timeZone')];
const MAX_NAME_LENGTH = 64;

function namingCard(form: Form, board?: Board): Markup {
  return card(
    'Name',
    pairs(
      form.input({
        name: 'title',
        label: 'Title',
        value: board?.title,
        hint: 'Players see it wherever the board is.',
      }),
      form.input({
        ...{ name: 'name', label: 'Short name', value: board?.name, isLiteral: true, isLocked: !!board },
        hint: board
          ? 'Your pages use it, so it can’t change.'
          : 'For addresses. If empty, it is made from the title.',
      }),
    ),
    form.input({
      ...{ name: 'page', label: 'Your page with the game', type: 'url', value: board?.page },
      hint: 'Play links and the QR code on the shop’s screen lead there. A board for signed-in players needs it.',
    }),
  );
}

function gameCard({ games }: Visit, form: Form, board: Board | undefined, lock: string | false): Markup {
  const isLocked = !!lock;
  return card(
    'Game',
    lock && note('plain', lock),
    gameFields(games, form, board, isLocked),
    form.select({ name: 'seed-kind', label: 'What players get', value: board?.seed_kind, isLocked }, [
      ['fresh', 'A new game each run'],
      ['daily', 'One game for all, each day'],
      ['fixed', 'One game for all, always'],
    ]),
    html`<div class="for-fixed-seed">
      ${form.input({ name: 'seed', label: 'Seed', value: board?.seed, isLiteral: true, isLocked, hint: 'Any words. The same words make the same game.' })}
    </div>`,
  );
}

function timesCard(form: Form, board: Board | undefined, isPlayed: boolean): Markup {
  const zone = board?.zone ?? UTC;
  const time = (name: string, label: string, ms: number | null | undefined, hint: string): Markup =>
    form.input({
      name,
      label,
      hint,
      type: 'datetime-local',
      value: typeof ms === 'number' ? localTime(ms, zone) : '',
    });
  return card(
    'Times',
    form.input({
      ...{ name: 'zone', label: 'Time zone', value: zone, isLiteral: true, isLocked: isPlayed },
      suggestions: isPlayed ? undefined : ZONES,
      hint: isPlayed
        ? 'The board has a run, so its days can’t move.'
        : 'Such as Europe/Paris. The board’s times and days are those of this zone.',
    }),
    !(board && isStandard(board)) &&
      pairs(
        time('opens', 'Opens', board?.opens_at, 'If empty, it is open at once.'),
        time('closes', 'Closes', board?.closes_at, 'If empty, it stays open.'),
      ),
  );
}

function playersCard(form: Form, board?: Board): Markup {
  return card(
    'Players',
    form.tick(
      {
        name: 'signed-in',
        label: 'Signed-in players only',
        hint: 'Your site says who each player is. Prizes need this.',
      },
      !!board?.signed_in,
    ),
    form.tick(
      {
        name: 'review',
        label: 'Approve names first',
        hint: 'A new name shows as “New player” until someone approves it.',
      },
      !!board?.review,
    ),
    form.input({
      ...{ name: 'tries', label: 'Tries a day', value: board?.tries, isNumber: true },
      hint: 'If empty, there is no limit. A player who isn’t signed in can get more by clearing their browser.',
    }),
  );
}

async function showNew(visit: Visit): Promise<View> {
  const form = new Form(visit, 'add-board');
  const cards = [
    namingCard(form),
    gameCard(visit, form, undefined, false),
    timesCard(form, undefined, false),
    playersCard(form),
  ];
  return {
    section: 'boards',
    title: 'New board',
    body: form.around(
      {},
      [cards, button({ label: 'Make the board', look: 'main' })],
      !form.wasRefused && 'data-guess-zone',
    ),
  };
}

function whyLocked({ games }: Visit, board: Board, isPlayed: boolean): string | false {
  if (isStandard(board))
    return 'This is its game’s own board, so its rules are fixed and it is always open. For other rules, make a new board.';
  if (isPlayed)
    return 'The board has a run, so its game is locked: scores by other rules would not compare. For other rules, make a new board.';
  const mode = standardBoard(board.game, optionsOf(board).mode);
  return (
    !games.modes.some(({ name }) => name === mode) &&
    'The server doesn’t have this game or its mode now, so the board keeps its rules as they are.'
  );
}

async function showSettings(visit: Visit, board: Board): Promise<Content> {
  const form = new Form(visit, 'edit-board');
  const isPlayed = await hasRuns(visit.db, board.name);
  return form.around({ board: board.name }, [
    namingCard(form, board),
    gameCard(visit, form, board, whyLocked(visit, board, isPlayed)),
    timesCard(form, board, isPlayed),
    playersCard(form, board),
    button({ label: 'Save the settings', look: 'main' }),
  ]);
}

function seedIn(form: Submission): string | undefined {
  if (form.text('seed-kind') !== 'fixed') return form.given('seed-kind');
  if (form.text('seed').trim()) return form.text('seed');
  throw mistake('One game for all needs a seed. Type any words.');
}

function fieldsIn({ games }: Visit, form: Submission): BoardFields {
  const [title, page, zone, opens, closes, tries] = ['title', 'page', 'zone', 'opens', 'closes', 'tries'].map(
    (name) => form.given(name),
  );
  return {
    ...readGameFields(games, form),
    ...{ title, page, zone, opens, closes, tries },
    seed: seedIn(form),
    signedIn: form.has('signed-in'),
    review: form.has('review'),
  };
}

function nameIn(form: Submission): string {
  const words = foldName(form.text('title').slice(0, MAX_NAME_LENGTH))
    .replace(/['’]/g, '')
    .match(/[a-z0-9]+/g);
  const name = form.text('name').trim() || words?.join('-').slice(0, MAX_NAME_LENGTH);
  if (!name) throw mistake('Give the board a short name, such as spring-cup.');
  return name;
}

async function add(visit: Visit, form: Submission): Promise<Outcome> {
  const { name } = await createBoard(visit, nameIn(form), fieldsIn(visit, form));
  return {
    text: 'The board is made. Put it on your site with the snippet below.',
    to: boardAddress('share', name),
  };
}

async function edit(visit: Visit, form: Submission): Promise<Outcome> {
  await editBoard(visit, form.text('board'), fieldsIn(visit, form));
  return { text: 'The settings are saved.' };
}

export const boardSettings: Topic = {
  pages: { 'new-board': { role: 'owner', show: showNew }, settings: boardPage('settings', showSettings) },
  actions: { 'add-board': { role: 'owner', run: add }, 'edit-board': { role: 'owner', run: edit } },
};
