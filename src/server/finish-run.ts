import { setTimeout as sleep } from 'node:timers/promises';
import { decodeReplay, type Recording } from '../core/replay.js';
import { ReplayError, type ReplayErrorCode } from '../core/replay-error.js';
import { TICKS_PER_SECOND } from '../core/rules.js';
import { versionOf } from '../core/versions.js';
import { checkExpected } from '../rules/verify.js';
import type { Receipt } from '../scores/protocol.js';
import { anonymous } from '../strings/en.js';
import { acceptRun, type Outcome } from './accept-run.js';
import { dayOf } from './calendar.js';
import { digest } from './codes.js';
import { type Board, type Database, flag, isFinished, type StoredRun } from './database/tables.js';
import { gameUnavailable, termsOf } from './games/boards.js';
import type { Games } from './games/games.js';
import type { Outline } from './games/messages.js';
import { LEASE_MS } from './leases.js';
import { passesFilter, readName } from './names.js';
import { isSignedIn } from './players.js';
import { receiptFor } from './receipt.js';
import { Refusal } from './refusal.js';
import { deadlineOf } from './seeds.js';
import type { Services } from './services.js';
import { findBoard, hasClosed } from './store/boards.js';
import { filterFor } from './store/names.js';
import { findRun, OPEN_RUN_LIFE_MS, refuseRun } from './store/runs.js';
import { placeOf } from './store/tallies.js';
import type { Fault } from './verifying/turn.js';

const MAX_EARLY_MS = 2000;
const MAX_TOKEN_LENGTH = 256;
/** A run up to this long is verified even if its sender hangs up, as a page does that is closed on its ending. */
const SHORT_RUN_TICKS = 5 * 60 * TICKS_PER_SECOND;
/** A longer one would swamp the log. */
const MAX_LOGGED_REPLAY_LENGTH = 8000;
const POLL_MS = 100;
const MAX_WAIT_MS = 10_000;

interface Submission {
  token: string;
  name: string;
  replay: string;
  /** Another anonymous player at the same browser, whose run this turned out to be. */
  playerId?: string;
}

interface Caller {
  address: string;
  /** Aborts when they hang up. */
  signal: AbortSignal;
}

type Entrant = Pick<Outcome, 'player' | 'name' | 'needs_approval'>;

/** A submission that has passed every check short of playing it. */
interface CheckedRun {
  run: StoredRun;
  board: Board;
  entrant: Entrant;
  replay: string;
  ticks: number;
  at: number;
}

const replayRefusal = ({ code, message }: { code: ReplayErrorCode; message: string }): Refusal =>
  new Refusal(`replay-${code}`, message);

async function runFor(db: Database, id: string, now: number): Promise<StoredRun> {
  const run = await findRun(db, id);
  if (run && (isFinished(run) || now - run.opened_at <= OPEN_RUN_LIFE_MS)) return run;
  throw new Refusal('unknown-run', 'There is no such run. An unfinished one is kept for 7 days.');
}

function checkDeadline(board: Board, run: StoredRun, now: number): void {
  if (now <= deadlineOf(board, run.opened_at)) return;
  if (hasClosed(board, now)) throw new Refusal('board-closed', 'The board has closed.');
  throw new Refusal('seed-retired', 'The run’s daily seed has retired.');
}

function readReplay(games: Games, board: Board, run: StoredRun, replay: string): Recording<Outline> {
  if (!games.find(board.game)) throw gameUnavailable(board.game);
  const { options } = termsOf(games, board);
  try {
    const recording = decodeReplay(
      replay,
      games.all.map(({ rules }) => rules),
    );
    checkExpected(recording, { game: board.game, seed: run.seed, options });
    return recording;
  } catch (error) {
    throw error instanceof ReplayError ? replayRefusal(error) : error;
  }
}

/** Returns how many ticks it claims to last. */
function checkReplay(games: Games, board: Board, run: StoredRun, replay: string, now: number): number {
  const { rules, options, ticks } = readReplay(games, board, run, replay);
  const version = versionOf(rules.options, options);
  if (version !== board.rules_version)
    throw new Refusal(
      'rules-version',
      `The board uses version ${board.rules_version} of the rules, not ${version}.`,
    );
  const earlyMs = (ticks * 1000) / TICKS_PER_SECOND - (now - run.opened_at);
  if (earlyMs > MAX_EARLY_MS)
    throw new Refusal('too-soon', 'The run arrived sooner than it could have been played.');
  return ticks;
}

/** A name that a token fixes can't be changed, so where the filter refuses it, a moderator decides. */
async function entrantOf(db: Database, board: Board, run: StoredRun, sent: Submission): Promise<Entrant> {
  const name = run.name ?? readName(sent.name);
  const passes = passesFilter(name, await filterFor(db, name));
  if (!passes && run.name === null)
    throw new Refusal('name-obscene', 'The name looks obscene. Choose another.');
  return {
    player: isSignedIn(run.player) ? run.player : (sent.playerId ?? run.player),
    name,
    needs_approval: flag(!passes || (!!board.review && name !== anonymous)),
  };
}

/** It is a verdict, so that the run is played no more, and its browser stops sending it. */
function blameRules(
  { db, log }: Services,
  { run, board, replay }: CheckedRun,
  { fault, detail }: Fault,
): Promise<void> {
  const message = `The rules of <${board.game}> ${fault}, so this run can’t be ranked.`;
  const logged = replay.length <= MAX_LOGGED_REPLAY_LENGTH ? replay : undefined;
  log.error({ game: board.game, board: board.name, run: run.id, detail, replay: logged }, message);
  return refuseRun(db, run.id, digest(replay), new Refusal('rules-failed', message));
}

async function judgeAndStore(
  services: Services,
  checked: CheckedRun,
  { address, signal }: Caller,
): Promise<void> {
  const { db, now, verifiers, log } = services;
  const { run, board, entrant, replay, ticks, at } = checked;
  const sender = { address, player: run.player };
  const verdict = await verifiers
    .of(board.game)
    .judge(replay, sender, ticks > SHORT_RUN_TICKS ? signal : undefined);
  if ('fault' in verdict) return blameRules(services, checked, verdict);
  if ('code' in verdict) return refuseRun(db, run.id, digest(replay), replayRefusal(verdict));
  const { score, counts } = verdict;
  // A daily run belongs to the day of its seed, even if it ends after midnight.
  const day = dayOf(board.seed_kind === 'daily' ? run.opened_at : at, board.zone);
  const place = placeOf(counts, ticks);
  const isOutOfCodes = await acceptRun({ db, now }, run, {
    ...entrant,
    replay,
    replay_digest: digest(replay),
    score,
    ticks,
    place,
    day,
    finished_at: at,
  });
  if (isOutOfCodes) log.warn({ board: board.name }, 'the prize codes have run out');
}

async function answerFromVerdict(db: Database, run: StoredRun, replay: string): Promise<Receipt> {
  if (run.replay_digest !== digest(replay))
    throw new Refusal('already-finished', 'Another replay was handed in for this run.');
  if (!isFinished(run)) {
    const { code, message } = JSON.parse(run.refusal ?? '') as Refusal;
    throw new Refusal(code, message);
  }
  return receiptFor(db, run);
}

/** Verifies a run once, however often and wherever it is handed in, and answers from the verdict that is stored. */
export async function finishRun(
  services: Services,
  id: string,
  submission: Submission,
  caller: Caller,
): Promise<Receipt> {
  const { db, leases } = services;
  const at = services.now();
  const replay = submission.replay.trim();
  let run = await runFor(db, id, at);
  if (submission.token.length > MAX_TOKEN_LENGTH || digest(submission.token) !== run.token_digest)
    throw new Refusal('wrong-token', 'The token is not this run’s.');
  if (run.status !== 'open') return answerFromVerdict(db, run, replay);

  const board = await findBoard(db, run.board);
  checkDeadline(board, run, at);
  const ticks = checkReplay(services.games, board, run, replay, at);
  const checked = { run, board, entrant: await entrantOf(db, board, run, submission), replay, ticks, at };
  for (let waitedMs = 0; run.status === 'open'; waitedMs += POLL_MS) {
    if (waitedMs > MAX_WAIT_MS || (waitedMs && caller.signal.aborted))
      throw new Refusal('busy', 'This run is still being verified.', LEASE_MS);
    if (!(await leases.during(id, () => judgeAndStore(services, checked, caller)))) await sleep(POLL_MS);
    run = await runFor(db, id, at);
  }
  return answerFromVerdict(db, run, replay);
}
