import type { Identity, PlayerStatus } from '../scores/protocol.js';
import { banned, checkBoard, identify, noTriesLeft } from './admission.js';
import { dayOf } from './calendar.js';
import type { Board } from './database/tables.js';
import { Refusal } from './refusal.js';
import type { Services } from './services.js';
import { publicBoard } from './store/boards.js';
import { recordOf } from './store/players.js';
import { bestRunOf } from './store/standings.js';
import { triesUsed } from './store/tries.js';

type Holdings = Omit<PlayerStatus, 'board' | 'refusal'>;

/** Fills in `holdings`, and then throws what opening a run would. */
async function look(services: Services, board: Board, identity: Identity, holdings: Holdings): Promise<void> {
  const { db } = services;
  const now = services.now();
  const who = await identify(services, board, identity);
  if (!who) return;
  const { player, name } = who;
  const record = await recordOf(db, board.name, player);
  const best = await bestRunOf(db, board.name, player);
  Object.assign(holdings, { name, prize: record.prize, run: best?.id ?? null, claim: best?.claim ?? null });
  if (board.tries !== null) {
    const used = await triesUsed(db, { board: board.name, player, day: dayOf(now, board.zone) });
    holdings.triesLeft = Math.max(0, board.tries - used);
  }
  if (record.banned_at !== null) throw banned();
  if (holdings.triesLeft === 0) throw noTriesLeft(board, now);
}

async function refusalOf(check: () => void | Promise<void>): Promise<Refusal | undefined> {
  try {
    return void (await check());
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

/** A winner sees their code whatever else keeps them from playing. */
export async function playerStatus(
  services: Services,
  board: Board,
  identity: Identity,
): Promise<PlayerStatus> {
  const now = services.now();
  const holdings: Holdings = { name: null, triesLeft: board.tries, prize: null, run: null, claim: null };
  const ofPlayer = await refusalOf(() => look(services, board, identity, holdings));
  const ofBoard = await refusalOf(() => checkBoard(services, board, now));
  return { board: publicBoard(board, now), refusal: (ofBoard ?? ofPlayer)?.reason ?? null, ...holdings };
}
