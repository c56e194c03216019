import { utcDate } from '../core/dates.js';
import type { Ticket } from '../scores/protocol.js';
import { isoTime } from './calendar.js';
import { digest, randomHex } from './codes.js';
import { Refusal } from './refusal.js';
import { seedFor } from './seeds.js';
import type { Services } from './services.js';
import { findBoard, optionsOf } from './store/boards.js';
import { addRun } from './store/runs.js';

interface Request {
  board: string;
  playerId: string;
  rulesVersion?: number;
  maxRulesVersion?: number;
}

export async function openRun(
  services: Services,
  { board: name, playerId, rulesVersion, maxRulesVersion = Infinity }: Request,
): Promise<Ticket> {
  const { db, secret } = services;
  const board = await findBoard(db, name);
  const { opens_at: opensAt, closes_at: closesAt, rules_version: version, game } = board;
  const now = services.now();
  if (closesAt !== null && now >= closesAt)
    throw new Refusal('board-closed', `The board closed at ${isoTime(closesAt)}.`);
  if (opensAt !== null && now < opensAt)
    throw new Refusal('board-not-open', `The board opens at ${isoTime(opensAt)}.`);
  if ((rulesVersion ?? version) !== version)
    throw new Refusal(
      'rules-version',
      `The board uses version ${version} of the rules, not ${rulesVersion}.`,
    );
  if (version > maxRulesVersion)
    throw new Refusal(
      'rules-version',
      `The board uses version ${version} of the rules, which needs a later release of the game.`,
    );
  const [id, token, seed] = [randomHex(10), randomHex(16), seedFor(board, secret, now)];
  await addRun(db, {
    id,
    board: board.name,
    player: playerId,
    token_digest: digest(token),
    seed,
    opened_at: now,
  });
  const day = board.seed_kind === 'daily' ? utcDate(now) : undefined;
  return { id, token, game, seed, options: optionsOf(board), day };
}
