// How a move unfolds, tick by tick, in both modes.
import { type RunState, TICKS_PER_SECOND } from '../../../core/rules.js';
import { times } from '../../../core/times.js';
import { type Board, colOf, exchange, type Kind, rowOf, type Special, type Swap, swapFor } from './board.js';
import { refill } from './dealing.js';
import type { Mouthful } from './eating.js';

const SWAP_TICKS = 9;
const EAT_TICKS = 11;
const BLAST_TICKS = 18;
const REST_TICKS = 3;

export type Phase = 'settled' | 'swapping' | 'refusing' | 'eating' | 'falling' | 'shuffling' | 'chomping';

export type Ate = { type: 'ate'; step: number; points: number } & Mouthful;

export type TableCue =
  | { type: 'swapped' | 'refused' | 'landed' }
  | Ate
  | { type: 'settled'; sweets: number; points: number }
  | { type: 'hinted'; swap: Swap }
  | { type: 'second'; left: number };

export interface Table extends Board {
  /** One of these two is null. */
  ticksLeft: number | null;
  movesLeft: number | null;
  phase: Phase;
  /** How long the phase has lasted, and how long it will. */
  phaseAge: number;
  phaseTicks: number;
  /** The swap being shown, and the one waiting for the board to settle. */
  swap: Swap | null;
  nextSwap: Swap | null;
  hint: Swap | null;
  /** When the last move came to rest. A refused swap is no move. */
  settledAt: number;
  /** The running cascade's step, and what it has come to. */
  cascade: { step: number; sweets: number; points: number };
}

/** A run of either mode. Each has cues of its own besides the table's. */
export type TableState = Table & RunState<{ type: string }>;

/** What each mode decides for itself. */
export interface HouseRules<State> {
  /** Called once for each swap that is tried. Returns whether it is a move. */
  accept(state: State, swap: Swap): boolean;
  newKind(state: State): Kind;
  /** Called when a swap or a fall has ended, to begin the next phase. */
  eatOrSettle(state: State): void;
  /** Draws no random number, so that waiting for a hint doesn't change which sweets come next. */
  hint(state: State): Swap;
  hintTicks: number;
  holdsClock(state: State): boolean;
}

export interface TableSnapshot {
  tick: number;
  score: number;
  secondsLeft: number | null;
  movesLeft: number | null;
  cols: number;
  rows: number;
  settled: boolean;
  /** By row and then column, top row first. */
  board: ({ kind: Kind; special: Special | null } | null)[][];
}

/** As under gravity: four rows take twice as long as one. */
export const fallTicks = (rows: number): number => 10 * Math.sqrt(rows);

export const isOutOfTurns = (state: Table): boolean => (state.ticksLeft ?? state.movesLeft) === 0;

export const secondsLeft = ({ ticksLeft }: Table): number | null =>
  ticksLeft === null ? null : Math.ceil(ticksLeft / TICKS_PER_SECOND);

export const turnsLeft = (state: Table): { secondsLeft: number | null } | { movesLeft: number } =>
  state.movesLeft === null ? { secondsLeft: secondsLeft(state) } : { movesLeft: state.movesLeft };

const tell = (state: TableState, cue: TableCue): unknown => state.cues.push(cue);

export function emptyTable(cols: number, rows: number, seconds: number, moves: number | null): Table {
  return {
    cols,
    rows,
    cells: times(cols * rows, () => null),
    ticksLeft: moves ? null : seconds * TICKS_PER_SECOND,
    movesLeft: moves,
    phase: 'settled',
    phaseAge: 0,
    phaseTicks: 0,
    swap: null,
    nextSwap: null,
    hint: null,
    settledAt: 0,
    cascade: { step: 0, sweets: 0, points: 0 },
  };
}

export function tableSnapshot(state: TableState): TableSnapshot {
  const { tick, score, movesLeft, cols, rows, cells, phase } = state;
  const sweets = cells.map((sweet) => sweet && { kind: sweet.kind, special: sweet.special });
  const board = times(rows, (row) => sweets.slice(row * cols, (row + 1) * cols));
  return {
    tick,
    score,
    secondsLeft: secondsLeft(state),
    movesLeft,
    cols,
    rows,
    settled: phase === 'settled',
    board,
  };
}

export function playTick<State extends TableState>(
  state: State,
  input: number,
  house: HouseRules<State>,
): void {
  if (input) state.nextSwap = swapFor(state, input) ?? state.nextSwap;
  if (++state.phaseAge === state.phaseTicks) endPhase(state, house);
  if (state.phase === 'settled' && !state.outcome) {
    if (state.nextSwap && !isOutOfTurns(state)) trySwap(state, state.nextSwap, house);
    else if (!state.hint && state.tick - state.settledAt >= house.hintTicks) {
      state.hint = house.hint(state);
      tell(state, { type: 'hinted', swap: state.hint });
    }
  }
  if (state.ticksLeft && !house.holdsClock(state) && --state.ticksLeft % TICKS_PER_SECOND === 0)
    tell(state, { type: 'second', left: state.ticksLeft / TICKS_PER_SECOND });
}

export function begin(state: Table, phase: Phase, ticks = 0): void {
  state.phase = phase;
  state.phaseAge = 0;
  state.phaseTicks = ticks;
}

/** Scores one step of a cascade. Returns its cue, for the mode to add to and send. */
export function feed(
  state: TableState,
  mouthful: Mouthful,
  pointsPerSweet: number,
  mostSteps = Infinity,
): Ate {
  const { cascade } = state;
  const points = mouthful.eaten.size * pointsPerSweet * Math.min(++cascade.step, mostSteps);
  cascade.sweets += mouthful.eaten.size;
  cascade.points += points;
  state.score += points;
  begin(state, 'eating', mouthful.blasts.length ? BLAST_TICKS : EAT_TICKS);
  return { type: 'ate', step: cascade.step, points, ...mouthful };
}

export function comeToRest(state: TableState): void {
  const { sweets, points } = state.cascade;
  state.settledAt = state.tick;
  tell(state, { type: 'settled', sweets, points });
  begin(state, 'settled');
}

function endPhase<State extends TableState>(state: State, house: HouseRules<State>): void {
  const { phase } = state;
  state.cells.forEach((sweet, cell) => {
    if (!sweet) return;
    sweet.fromCol = colOf(state, cell);
    sweet.fromRow = rowOf(state, cell);
  });
  if (phase === 'falling') tell(state, { type: 'landed' });
  if (phase === 'eating') {
    const rows = refill(state, () => house.newKind(state));
    begin(state, 'falling', Math.ceil(fallTicks(rows)) + REST_TICKS);
  } else if (phase === 'refusing' || phase === 'shuffling') begin(state, 'settled');
  else house.eatOrSettle(state);
  // A swap chosen before a reshuffle or a chomp means nothing after it.
  if (phase === 'shuffling' || phase === 'chomping') state.nextSwap = null;
  state.swap = null;
}

function trySwap<State extends TableState>(state: State, swap: Swap, house: HouseRules<State>): void {
  state.swap = swap;
  state.nextSwap = null;
  if (!house.accept(state, swap)) {
    tell(state, { type: 'refused' });
    return begin(state, 'refusing', 2 * SWAP_TICKS);
  }
  exchange(state, swap);
  if (state.movesLeft) state.movesLeft--;
  state.hint = null;
  state.cascade = { step: 0, sweets: 0, points: 0 };
  tell(state, { type: 'swapped' });
  begin(state, 'swapping', SWAP_TICKS);
}
