import { type Cell, isFree, type ItemKind, sameCell, type SerpentState } from './state.js';

const ITEMS_ON_FIELD = 3;
const WORTH: Record<ItemKind, { points: number; growth: number }> = {
  sun: { points: 15, growth: 3 },
  gemstone: { points: 10, growth: 2 },
  heart: { points: 5, growth: 1 },
};
const SUN_SHARE = 0.12;
const GEMSTONE_SHARE = 0.33;

function randomFreeCell(state: SerpentState): Cell | null {
  const { cols, rows, random } = state;
  const free = cols * rows - state.body.length - state.items.length - state.obstacles.length;
  if (free <= 0) return null;
  for (;;) {
    const cell = { x: random.integer(0, cols - 1), y: random.integer(0, rows - 1) };
    if (isFree(state, cell)) return cell;
  }
}

/** Tops the field up to three items, or to as many as still fit. */
export function layItems(state: SerpentState): void {
  while (state.items.length < ITEMS_ON_FIELD) {
    const cell = randomFreeCell(state);
    if (!cell) return;
    const roll = state.random.between(0, 1);
    const kind = roll < SUN_SHARE ? 'sun' : roll < SUN_SHARE + GEMSTONE_SHARE ? 'gemstone' : 'heart';
    state.items.push({ ...cell, kind, laidAt: state.tick });
  }
}

export function eatItemOn(state: SerpentState, cell: Cell): void {
  const at = state.items.findIndex((item) => sameCell(item, cell));
  if (at < 0) return;
  const [{ kind }] = state.items.splice(at, 1);
  const { points, growth } = WORTH[kind];
  state.score += points;
  state.growth += growth;
  state.cues.push({ type: 'ate', kind, points, ...cell });
}
