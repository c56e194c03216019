import { setTimeout as sleep } from 'node:timers/promises';
import { decodeReplay, type Recording } from '../core/replay.js';
import { ReplayError, type ReplayErrorCode } from '../core/replay-error.js';
import { TICKS_PER_SECOND } from '../core/rules.js';
import { versionOf } from '../core/versions.js';
import { ALL_RULES } from '../catalogue.js';
import { checkExpected } from '../rules/verify.js';
import type { Receipt } from '../scores/protocol.js';
import { dayOf } from './calendar.js';
import { digest } from './codes.js';
import { type Board, type Database, isFinished, type StoredRun } from './database/tables.js';
import { acceptName } from './names.js';
import { Refusal } from './refusal.js';
import { deadlineOf } from './seeds.js';
import type { Services } from './services.js';
import { findBoard, optionsOf } from './store/boards.js';
import { acceptRun, findRun, leaseRun, OPEN_RUN_LIFE_MS, refuseRun } from './store/runs.js';
import { standingOf } from './store/standings.js';
import { placeOf } from './store/tallies.js';

const MAX_EARLY_MS = 2000;
/** Short, and renewed while the worker runs, so that a server that dies soon lets go. */
const LEASE_MS = 3000;
const POLL_MS = 100;
const MAX_WAIT_MS = 10_000;

interface Submission {
  token: string;
  name: string;
  replay: string;
}

/** A submission that has passed every check short of playing it. */
interface CheckedRun {
  run: StoredRun;
  board: Board;
  name: string;
  replay: string;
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
  if (now >= (board.closes_at ?? Infinity)) throw new Refusal('board-closed', 'The board has closed.');
  throw new Refusal('seed-retired', 'The run’s daily seed has retired.');
}

function readReplay(board: Board, run: StoredRun, replay: string): Recording {
  try {
    const recording = decodeReplay(replay, ALL_RULES);
    checkExpected(recording, { game: board.game, seed: run.seed, options: optionsOf(board) });
    return recording;
  } catch (error) {
    throw error instanceof ReplayError ? replayRefusal(error) : error;
  }
}

function checkReplay(board: Board, run: StoredRun, replay: string, now: number): void {
  const { rules, options, ticks } = readReplay(board, run, replay);
  const version = versionOf(rules.options, options);
  if (version !== board.rules_version)
    throw new Refusal(
      'rules-version',
      `The board uses version ${board.rules_version} of the rules, not ${version}.`,
    );
  const earlyMs = (ticks * 1000) / TICKS_PER_SECOND - (now - run.opened_at);
  if (earlyMs > MAX_EARLY_MS)
    throw new Refusal('too-soon', 'The run arrived sooner than it could have been played.');
}

async function judgeAndStore(
  { db, verifier }: Services,
  { run, board, name, replay, at }: CheckedRun,
): Promise<void> {
  const verdict = await verifier.judge(replay);
  if ('code' in verdict) return refuseRun(db, run.id, digest(replay), replayRefusal(verdict));
  const { score, counts, ticks } = verdict;
  // A daily run belongs to the day of its seed, even if it ends after midnight.
  const day = dayOf(board.seed_kind === 'daily' ? run.opened_at : at);
  const place = placeOf(counts, ticks);
  return acceptRun(db, run, {
    replay,
    replay_digest: digest(replay),
    name,
    score,
    ticks,
    place,
    day,
    finished_at: at,
  });
}

/** Gives a run its verdict. Returns false if it has one, or if another request is at work on it. */
async function tryToJudge(services: Services, checked: CheckedRun): Promise<boolean> {
  const { db, now } = services;
  const { id } = checked.run;
  if (!(await leaseRun(db, id, now() + LEASE_MS, now()))) return false;
  // A lease that can't be written lapses by itself, and at worst the replay is played twice.
  const leaseUntil = (until: number): Promise<unknown> => leaseRun(db, id, until).catch(() => {});
  const renewal = setInterval(() => void leaseUntil(now() + LEASE_MS), LEASE_MS / 3);
  try {
    await judgeAndStore(services, checked).finally(() => clearInterval(renewal));
    return true;
  } catch (error) {
    await leaseUntil(0);
    throw error;
  }
}

async function answerFromVerdict(db: Database, run: StoredRun, replay: string): Promise<Receipt> {
  if (run.replay_digest !== digest(replay))
    throw new Refusal('already-finished', 'Another replay was handed in for this run.');
  if (!isFinished(run)) {
    const { code, message } = JSON.parse(run.refusal ?? '') as Refusal;
    throw new Refusal(code, message);
  }
  const standing = await standingOf(db, run.board, run.player);
  const best = standing && standing.run !== run.id ? await findRun(db, standing.run) : undefined;
  const bestScore = best?.score ?? undefined;
  return { score: run.score, rank: standing?.rank ?? null, bestScore, claim: run.claim };
}

/** Verifies a run once, however often and wherever it is handed in, and answers from the verdict that is stored. */
export async function finishRun(services: Services, id: string, submission: Submission): Promise<Receipt> {
  const { db } = services;
  const at = services.now();
  const replay = submission.replay.trim();
  let run = await runFor(db, id, at);
  if (digest(submission.token) !== run.token_digest)
    throw new Refusal('wrong-token', 'The token is not this run’s.');
  if (run.status !== 'open') return answerFromVerdict(db, run, replay);

  const board = await findBoard(db, run.board);
  checkDeadline(board, run, at);
  checkReplay(board, run, replay, at);
  const checked = { run, board, name: acceptName(submission.name), replay, at };
  for (let waitedMs = 0; run.status === 'open'; waitedMs += POLL_MS) {
    if (waitedMs > MAX_WAIT_MS) throw new Refusal('busy', 'This run is still being verified.', LEASE_MS);
    if (!(await tryToJudge(services, checked))) await sleep(POLL_MS);
    run = await runFor(db, id, at);
  }
  return answerFromVerdict(db, run, replay);
}
