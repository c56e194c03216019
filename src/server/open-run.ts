import type { Identity, Ticket } from '../scores/protocol.js';
import { banned, checkBoard, identify, noTriesLeft } from './admission.js';
import { dateOf, dayOf, endOfDay, isoTime } from './calendar.js';
import { digest, randomHex } from './codes.js';
import type { Board, Database } from './database/tables.js';
import { mistake, Refusal } from './refusal.js';
import { seedFor } from './seeds.js';
import type { Services } from './services.js';
import { findBoard, optionsOf } from './store/boards.js';
import { recordOf } from './store/players.js';
import { addRun, type NewRun } from './store/runs.js';
import { useTry } from './store/tries.js';

interface Request extends Identity {
  board: string;
  rulesVersion?: number;
  maxRulesVersion?: number;
}

function checkVersion({ rules_version: version }: Board, request: Request): void {
  const { rulesVersion = version, maxRulesVersion = Infinity } = request;
  const uses = `The board uses version ${version} of the rules`;
  if (rulesVersion !== version) throw new Refusal('rules-version', `${uses}, not ${rulesVersion}.`);
  if (version > maxRulesVersion)
    throw new Refusal('rules-version', `${uses}, which needs a later release of the game.`);
}

/** Stores the run and counts its try, both or neither. Returns how many are left, where they are counted. */
async function addAsTry(db: Database, board: Board, run: NewRun): Promise<number | undefined> {
  const { tries, zone } = board;
  if (tries === null) return void (await addRun(db, run));
  return db.transaction().execute(async (transaction) => {
    const today = { board: board.name, player: run.player, day: dayOf(run.opened_at, zone) };
    const used = await useTry(transaction, today, tries);
    if (!used) throw noTriesLeft(board, run.opened_at);
    await addRun(transaction, run);
    return tries - used;
  });
}

export async function openRun(services: Services, request: Request): Promise<Ticket> {
  const { db, secret } = services;
  const board = await findBoard(db, request.board);
  const now = services.now();
  checkBoard(services, board, now);
  checkVersion(board, request);
  const who = await identify(services, board, request);
  if (!who) throw mistake('playerId: it is needed where there is no playerToken.');
  if ((await recordOf(db, board.name, who.player)).banned_at !== null) throw banned();
  const [id, token, seed] = [randomHex(10), randomHex(16), seedFor(board, secret, now)];
  const run = { ...who, id, board: board.name, token_digest: digest(token), seed, opened_at: now };
  const triesLeft = await addAsTry(db, board, run);
  const daily = board.seed_kind === 'daily' && {
    day: dateOf(dayOf(now, board.zone)),
    dayEndsAt: isoTime(endOfDay(now, board.zone)),
  };
  const name = who.name ?? undefined;
  return { id, token, game: board.game, seed, options: optionsOf(board), ...daily, name, triesLeft };
}
