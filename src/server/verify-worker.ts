import workerpool from 'workerpool';
import { ReplayError } from '../core/replay-error.js';
import { ReplayCheck } from '../rules/verify.js';
import type { Turn, TurnResult, Verdict } from './verifying/turn.js';

/** Reading the clock costs more than many a tick. */
const TICKS_AT_ONCE = 20;

const underWay = new Map<number, ReplayCheck>();

function playUntil(deadline: number, { id, replay = '' }: Turn): Verdict | undefined {
  const check = underWay.get(id) ?? new ReplayCheck(replay);
  underWay.delete(id);
  do check.play(TICKS_AT_ONCE);
  while (!check.isAtEnd && performance.now() < deadline);
  if (!check.isAtEnd) return void underWay.set(id, check);
  const { counts, state } = check.conclude();
  return { score: state.score, counts };
}

function play(turn: Turn): TurnResult {
  const began = performance.now();
  for (const id of turn.dropped) underWay.delete(id);
  let verdict: Verdict | undefined;
  try {
    verdict = playUntil(began + turn.ms, turn);
  } catch (error) {
    if (!(error instanceof ReplayError)) throw error;
    verdict = { code: error.code, message: error.message };
  }
  return { verdict, spentMs: performance.now() - began };
}

workerpool.worker({ play });
