import { TICKS_PER_SECOND } from '../../../core/rules.js';
import { KINDS, type Swap } from './board.js';
import { reshuffle } from './dealing.js';
import { eat } from './eating.js';
import { isLegal, legalSwaps } from './lines.js';
import { moodOf, type SweetsState } from './state.js';
import { begin, comeToRest, feed, type HouseRules, isOutOfTurns, playTick } from './table.js';

const POINTS_PER_SWEET = 5;
const SHUFFLE_TICKS = 60;
const HINT_TICKS = 5 * TICKS_PER_SECOND;

export function hintFor(state: SweetsState): Swap {
  const swaps = legalSwaps(state);
  return swaps[swaps.length >> 1];
}

function eatOrSettle(state: SweetsState): void {
  const mouthful = eat(state, state.swap);
  if (!mouthful.eaten.size) return settle(state);
  const mood = moodOf(state);
  state.cues.push(feed(state, mouthful, POINTS_PER_SWEET));
  if (moodOf(state) > mood) state.cues.push({ type: 'cheered', mood: moodOf(state) });
}

function settle(state: SweetsState): void {
  comeToRest(state);
  if (isOutOfTurns(state) || legalSwaps(state).length) return;
  reshuffle(state, state.random);
  state.cues.push({ type: 'shuffled' });
  begin(state, 'shuffling', SHUFFLE_TICKS);
}

const HOUSE: HouseRules<SweetsState> = {
  accept: isLegal,
  newKind: ({ random }) => random.pick(KINDS),
  eatOrSettle,
  hint: hintFor,
  hintTicks: HINT_TICKS,
  holdsClock: ({ phase }) => phase === 'shuffling',
};

export function step(state: SweetsState, input: number): void {
  playTick(state, input, HOUSE);
  if (state.phase === 'settled' && isOutOfTurns(state))
    state.outcome = state.score >= state.goal ? 'won' : 'over';
}
