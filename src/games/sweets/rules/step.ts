import { TICKS_PER_SECOND } from '../../../core/rules.js';
import { colOf, exchange, rowOf, type Swap, swapFor } from './board.js';
import { refill, reshuffle } from './dealing.js';
import { eat } from './eating.js';
import { isLegal, legalSwaps } from './lines.js';
import { moodOf, type Phase, type SweetsState } from './state.js';

const POINTS_PER_SWEET = 5;
const SWAP_TICKS = 9;
const EAT_TICKS = 11;
const BLAST_TICKS = 18;
const REST_TICKS = 3;
const SHUFFLE_TICKS = 60;
const HINT_TICKS = 5 * TICKS_PER_SECOND;

/** As under gravity: four rows take twice as long as one. */
export const fallTicks = (rows: number): number => 10 * Math.sqrt(rows);

const isOutOfTurns = (state: SweetsState): boolean => (state.ticksLeft ?? state.movesLeft) === 0;

export function step(state: SweetsState, input: number): void {
  if (input) state.nextSwap = swapFor(state, input) ?? state.nextSwap;
  if (++state.phaseAge === state.phaseTicks) endPhase(state);
  if (state.phase === 'settled') {
    if (state.nextSwap && !isOutOfTurns(state)) trySwap(state, state.nextSwap);
    else if (!state.hint && state.tick - state.settledAt >= HINT_TICKS) giveHint(state);
  }
  if (state.ticksLeft && state.phase !== 'shuffling' && --state.ticksLeft % TICKS_PER_SECOND === 0) {
    state.cues.push({ type: 'second', left: state.ticksLeft / TICKS_PER_SECOND });
  }
  if (state.phase === 'settled' && isOutOfTurns(state))
    state.outcome = state.score >= state.goal ? 'won' : 'over';
}

function begin(state: SweetsState, phase: Phase, ticks = 0): void {
  state.phase = phase;
  state.phaseAge = 0;
  state.phaseTicks = ticks;
}

function endPhase(state: SweetsState): void {
  const { phase } = state;
  state.cells.forEach((sweet, cell) => {
    if (!sweet) return;
    sweet.fromCol = colOf(state, cell);
    sweet.fromRow = rowOf(state, cell);
  });
  if (phase === 'falling') state.cues.push({ type: 'landed' });
  if (phase === 'eating')
    begin(state, 'falling', Math.ceil(fallTicks(refill(state, state.random))) + REST_TICKS);
  else if (phase === 'swapping' || phase === 'falling') eatOrSettle(state);
  else begin(state, 'settled');
  // A swap chosen before a reshuffle means nothing after it.
  if (phase === 'shuffling') state.nextSwap = null;
  state.swap = null;
}

function trySwap(state: SweetsState, swap: Swap): void {
  state.swap = swap;
  state.nextSwap = null;
  if (!isLegal(state, swap)) {
    state.cues.push({ type: 'refused' });
    return begin(state, 'refusing', 2 * SWAP_TICKS);
  }
  exchange(state, swap);
  if (state.movesLeft) state.movesLeft--;
  state.hint = null;
  state.cascade = { step: 0, sweets: 0, points: 0 };
  state.cues.push({ type: 'swapped' });
  begin(state, 'swapping', SWAP_TICKS);
}

function eatOrSettle(state: SweetsState): void {
  const mouthful = eat(state, state.swap);
  const { cascade, cues } = state;
  const count = mouthful.eaten.size;
  if (!count) return settle(state);
  const mood = moodOf(state);
  const points = count * POINTS_PER_SWEET * ++cascade.step;
  cascade.sweets += count;
  cascade.points += points;
  state.score += points;
  cues.push({ type: 'ate', step: cascade.step, points, ...mouthful });
  if (moodOf(state) > mood) cues.push({ type: 'cheered', mood: moodOf(state) });
  begin(state, 'eating', mouthful.blasts.length ? BLAST_TICKS : EAT_TICKS);
}

function settle(state: SweetsState): void {
  const { sweets, points } = state.cascade;
  state.settledAt = state.tick;
  state.cues.push({ type: 'settled', sweets, points });
  if (isOutOfTurns(state) || legalSwaps(state).length) return begin(state, 'settled');
  reshuffle(state, state.random);
  state.cues.push({ type: 'shuffled' });
  begin(state, 'shuffling', SHUFFLE_TICKS);
}

/** Draws no random number, so that waiting for a hint doesn't change which sweets come next. */
function giveHint(state: SweetsState): void {
  const swaps = legalSwaps(state);
  state.hint = swaps[swaps.length >> 1];
  state.cues.push({ type: 'hinted', swap: state.hint });
}
