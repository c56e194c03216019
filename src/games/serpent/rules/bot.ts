import type { Bot } from '../../../core/rules.js';
import { DIRECTIONS, STEER_HEAD, STEER_TAIL, STEP_X, STEP_Y } from './input.js';
import {
  type Cell,
  directionBetween,
  type End,
  heading,
  indexOf,
  inField,
  neighbour,
  otherEnd,
  type SerpentState,
} from './state.js';

const OPENING_WAIT_TICKS = 30;
/** Steps that the other end must save to be given the lead. Between meals it is far more, or the bot would dither. */
const SWAP_COST = { afterMeal: 3, betweenMeals: 1000 };
const TURN_COST = 0.25;
const DEAD_END_COST = 10000;
const UNREACHABLE = 5000;

interface Move {
  end: End;
  direction: number;
  cost: number;
}

/** Spreads out from `sources` over open cells, nearest first, until `limit` are reached. Returns how many were. */
function flood(
  state: SerpentState,
  blocked: Uint8Array,
  sources: number[],
  steps: Int16Array,
  limit: number,
): number {
  const { cols, rows } = state;
  const queue = [...sources];
  steps.fill(UNREACHABLE);
  for (const source of sources) steps[source] = 0;
  for (let at = 0; at < queue.length && queue.length < limit; at++) {
    const from = queue[at];
    for (let direction = 0; direction < 4; direction++) {
      const x = (from % cols) + STEP_X[direction];
      const y = Math.floor(from / cols) + STEP_Y[direction];
      const to = y * cols + x;
      if (x < 0 || y < 0 || x >= cols || y >= rows || blocked[to] || steps[to] !== UNREACHABLE) continue;
      steps[to] = steps[from] + 1;
      queue.push(to);
    }
  }
  return Math.min(queue.length, limit);
}

function safeMoves(state: SerpentState, swapCost: number): Move[] {
  const { body, leader } = state;
  const blocked = state.occupied.slice();
  for (const obstacle of state.obstacles) blocked[indexOf(state, obstacle)] = 1;
  const toItem = new Int16Array(blocked.length);
  const scratch = new Int16Array(blocked.length);
  const items = state.items.map((item) => indexOf(state, item));
  flood(state, blocked, items, toItem, Infinity);

  const ends: [End, Cell, Cell][] = [
    [leader, body[0], body[1]],
    [otherEnd(leader), body[body.length - 1], body[body.length - 2]],
  ];
  return ends.flatMap(([end, tip, neck]) =>
    DIRECTIONS.flatMap((direction) => {
      const cell = neighbour(tip, direction);
      const at = indexOf(state, cell);
      if (!inField(state, cell) || blocked[at]) return [];
      const room = flood(state, blocked, [at], scratch, body.length);
      const cost =
        toItem[at] +
        (room < body.length ? DEAD_END_COST - room : 0) +
        (end === leader ? 0 : swapCost) +
        (direction === directionBetween(neck, tip) ? 0 : TURN_COST);
      return [{ end, direction, cost }];
    }),
  );
}

/** Heads for the nearest item with whichever end is nearer, and keeps out of pockets smaller than itself. */
export const bot: Bot<SerpentState> = (state, random) => {
  let lastScore = -1;
  return () => {
    if (state.tick < OPENING_WAIT_TICKS || state.stride.ticksLeft > 1) return 0;
    const swapCost = state.score === lastScore ? SWAP_COST.betweenMeals : SWAP_COST.afterMeal;
    lastScore = state.score;
    const [best] = safeMoves(state, swapCost).sort((a, b) => a.cost - b.cost);
    // Boxed in at both ends, it can only struggle.
    if (!best) return random.integer(STEER_HEAD, STEER_TAIL + 3);
    if (state.moving && best.end === state.leader && best.direction === heading(state)) return 0;
    return (best.end === 'head' ? STEER_HEAD : STEER_TAIL) + best.direction;
  };
};
