// A storey meets the tower in one of three ways: it fits, it is sheared, or it topples.
import { TICKS_PER_SECOND } from 'arcade-elements/kit';
import { FULL_WIDTH, heightOf, type State, type Storey, topOf } from './state.js';

/** A storey that is no further out than this fits perfectly. */
const LEEWAY = 5;
const NARROWEST = 20;
const WIDTH_WON_BACK = 8;
const POINTS = 10;
const TOP_MULTIPLIER = 8;
const STOREYS_TO_A_MILESTONE = 10;
/** Until then, a storey that topples costs nothing. */
const PRACTICE_TICKS = 10 * TICKS_PER_SECOND;

function build(state: State, storey: Storey, points: number): void {
  state.tower.push(storey);
  state.builtAt = state.tick;
  state.score += points;
  if (heightOf(state) % STOREYS_TO_A_MILESTONE === 0) state.cues.push('milestone');
}

function fit(state: State, { x, width }: Storey): void {
  const streak = ++state.streak;
  const points = POINTS * Math.min(streak + 1, TOP_MULTIPLIER);
  const wider = Math.min(width + (streak > 1 ? WIDTH_WON_BACK : 0), FULL_WIDTH);
  build(state, { x, width: wider, isLit: true }, points);
  if (state.race) state.race.toLight--;
  state.cues.push({ type: 'perfect', points, streak });
}

function topple(state: State, piece: Storey, side: number): void {
  state.cues.push({ type: 'topple', piece, side });
  if (state.spares === null || state.tick < PRACTICE_TICKS) return;
  if (state.spares) state.spares--;
  else state.outcome = 'over';
}

export function land(state: State, { x, width }: Storey): void {
  const top = topOf(state);
  const [overhang, side] = [Math.abs(x - top.x), Math.sign(x - top.x)];
  if (overhang <= LEEWAY) return fit(state, top);
  state.streak = 0;
  const kept = width - overhang;
  if (kept < Math.max(width / 2, NARROWEST)) return topple(state, { x, width, isLit: false }, side);
  build(state, { x: (x + top.x) / 2, width: kept, isLit: false }, POINTS);
  state.cues.push({
    type: 'shear',
    piece: { x: x + (side * kept) / 2, width: overhang, isLit: false },
    side,
  });
}
