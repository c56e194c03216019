import type { Markup } from '../../http/layout.js';
import { findPlayer } from '../../manage/find-players.js';
import { exportPlayer } from '../../manage/player-export.js';
import { banPlayer, erasePlayer, renamePlayer } from '../../manage/players.js';
import { findFinishedRun } from '../../manage/runs.js';
import { idOf, isSignedIn } from '../../players.js';
import { mistake } from '../../refusal.js';
import { namesOf } from '../../store/names.js';
import { moderationOf } from '../../store/players.js';
import { counted, quoted } from '../../wording.js';
import { latestRuns, prizesOf } from '../queries.js';
import type { Submission } from '../submission.js';
import { actionButton, beside, button, Form } from '../view/form.js';
import { paged, ROWS_TO_READ } from '../view/paging.js';
import {
  badge,
  card,
  code,
  columns,
  dotted,
  empty,
  facts,
  folded,
  line,
  paragraph,
  rows,
  together,
  typed,
} from '../view/parts.js';
import { marksOf, runRow } from '../view/runs.js';
import { type Download, isOwner, type Outcome, type Topic, type View, type Visit } from '../visit.js';

const NAMES_SHOWN = 10;
const MAY_RETURN =
  'They aren’t signed in, so they can clear their browser’s storage and come back as someone new. The cures are a board that approves names first, or one for signed-in players.';

/** A moderator names a player only by a run, and so can't learn whose an id or a code is. */
async function allowedWho(visit: Visit, typedWho = ''): Promise<string> {
  return isOwner(visit) ? typedWho : (await findFinishedRun(visit.db, typedWho)).id;
}

function renamingCard(visit: Visit, who: string, givenName: string | null): Markup {
  const form = new Form(visit, 'rename-player');
  return card(
    'Rename',
    paragraph('All their runs are listed under the new name, later ones too.'),
    form.around({ who }, [
      beside(
        form.input({ name: 'name', label: 'New name', value: givenName, isRequired: true }),
        button({ label: 'Rename' }),
      ),
    ]),
    givenName !== null &&
      actionButton(visit, 'rename-player', { who }, { label: 'Give their own name back' }),
  );
}

export function banButton(visit: Visit, who: string, isBanned: boolean): Markup {
  return isBanned
    ? actionButton(visit, 'ban-player', { who, undo: 1 }, { label: 'Lift the ban' })
    : actionButton(visit, 'ban-player', { who }, { label: 'Ban this player', look: 'danger' });
}

async function dataCard(visit: Visit, who: string, player: string): Promise<Markup> {
  const form = new Form(visit, 'erase-player');
  const prizes = await prizesOf(visit.db, player);
  return card(
    'Their data',
    facts(
      ['Id', code(idOf(player))],
      ...prizes.map((prize) => ['Prize', dotted([code(prize.code), prize.board])] as const),
    ),
    actionButton(visit, 'export-player', { who }, { label: 'Download their data', icon: 'download' }),
    folded(
      'Erase this player',
      form.around({ who }, [
        paragraph(
          'This deletes their runs and names from every board. It also forgets their ban, their tries and that they won, so they could win again.',
        ),
        form.tick({ name: 'sure', label: 'I know that this can’t be undone' }, false),
        button({ label: 'Erase for good', look: 'danger' }),
      ]),
      form.wasRefused,
    ),
  );
}

async function show(visit: Visit): Promise<View> {
  const { db, query } = visit;
  const who = await allowedWho(visit, query.who);
  const player = await findPlayer(db, who);
  const moderation = await moderationOf(db, player);
  const [isBanned, names] = [moderation.banned_at !== null, await namesOf(db, player, NAMES_SHOWN)];
  const after = query.after ? await findFinishedRun(db, query.after) : undefined;
  const [runs, next] = paged(visit, await latestRuns(db, { player }, ROWS_TO_READ, after), ({ id }) => id);
  const title = moderation.given_name ?? names.at(0)?.name ?? 'A player with no finished run';
  const otherNames = names.filter(({ name }) => name !== title).map(({ name }) => typed(name));
  const ownRow = (run: (typeof runs)[number]): ReturnType<typeof runRow> =>
    runRow({ ...run, banned_at: null, given_name: null }, visit.now(), { namesBoard: true });
  return {
    section: 'players',
    title,
    subtitle: line(
      badge('plain', isSignedIn(player) ? 'Signed in' : 'Anonymous'),
      marksOf(moderation),
      otherNames.length > 0 && paragraph(['Has played as ', dotted(otherNames)]),
    ),
    body: together(
      columns(
        renamingCard(visit, who, moderation.given_name),
        card(
          'Ban',
          paragraph(
            `A ban takes a player off every board, and refuses their later runs. ${isSignedIn(player) ? '' : MAY_RETURN}`,
          ),
          banButton(visit, who, isBanned),
        ),
      ),
      columns(
        card('Their runs', rows(runs.map(ownRow), empty('podium', 'There are no runs here.')), next),
        isOwner(visit) && (await dataCard(visit, who, player)),
      ),
    ),
  };
}

/** A form without a name gives them back their own. */
async function rename(visit: Visit, form: Submission): Promise<Outcome> {
  const who = await allowedWho(visit, form.text('who'));
  const { given_name: earlier } = await moderationOf(visit.db, await findPlayer(visit.db, who));
  const name = await renamePlayer(visit, who, form.given('name') ?? null);
  return {
    text: name === null ? 'They have their own name back.' : `They are now listed as ${quoted(name)}.`,
    undo: { action: 'rename-player', fields: { who, name: earlier ?? undefined } },
  };
}

async function ban(visit: Visit, form: Submission): Promise<Outcome> {
  const [who, undo] = [await allowedWho(visit, form.text('who')), form.has('undo')];
  const banned = await banPlayer(visit, who, { undo });
  return {
    text: undo
      ? `Lifted the ban on ${banned.described}.`
      : `Banned ${banned.described}. ${banned.isSignedIn ? '' : MAY_RETURN}`,
    undo: { action: 'ban-player', fields: { who, undo: undo ? undefined : 1 } },
  };
}

async function download(visit: Visit, form: Submission): Promise<Download> {
  return {
    fileName: 'player.json',
    type: 'application/json',
    content: await exportPlayer(visit, form.text('who')),
  };
}

async function erase(visit: Visit, form: Submission): Promise<Outcome> {
  if (!form.has('sure')) throw mistake('Nothing was erased. Tick the box first.');
  return {
    text: `Erased the player and ${counted(await erasePlayer(visit, form.text('who')), 'run')}.`,
    to: 'players',
  };
}

export const player: Topic = {
  pages: { player: { role: 'moderator', show } },
  actions: {
    'rename-player': { role: 'moderator', run: rename },
    'ban-player': { role: 'moderator', run: ban },
    'export-player': { role: 'owner', run: download },
    'erase-player': { role: 'owner', run: erase },
  },
};
