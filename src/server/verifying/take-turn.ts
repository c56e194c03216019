// What a thread does with a turn.
import { ReplayError } from '../../core/replay-error.js';
import type { Rules } from '../../core/rules.js';
import { ReplayCheck } from '../../rules/verify.js';
import type { Turn, TurnResult, Verdict } from './turn.js';

/** Reading the clock costs more than many a tick. */
const TICKS_AT_ONCE = 20;

const underWay = new Map<number, ReplayCheck>();

function playUntil(deadline: number, { id, replay = '' }: Turn, known?: Rules[]): Verdict | undefined {
  const check = underWay.get(id) ?? new ReplayCheck(replay, undefined, known);
  underWay.delete(id);
  do check.play(TICKS_AT_ONCE);
  while (!check.isAtEnd && performance.now() < deadline);
  if (!check.isAtEnd) return void underWay.set(id, check);
  const { counts, state } = check.conclude();
  return { score: state.score, counts, won: state.outcome === 'won' };
}

/** Throws whatever the rules throw. By default they are ours. */
export function takeTurn(turn: Turn, known?: Rules[]): TurnResult {
  const began = performance.now();
  for (const id of turn.dropped) underWay.delete(id);
  let verdict: Verdict | undefined;
  try {
    verdict = playUntil(began + turn.ms, turn, known);
  } catch (error) {
    if (!(error instanceof ReplayError)) throw error;
    verdict = { code: error.code, message: error.message };
  }
  return { verdict, spentMs: performance.now() - began };
}
