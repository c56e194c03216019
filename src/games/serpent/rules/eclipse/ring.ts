import { type Cell, neighbour, sameCell } from '../state.js';
import {
  type EclipseState,
  hasLanded,
  isFrozen,
  isOpen,
  placeOnBody,
  type Ring,
  SIZE,
  type Thing,
} from './state.js';

const WORTH = { jaguar: 3, frozenDemon: 2 };

/** How many captives a thing counts as. */
export function worthOf(state: EclipseState, thing: Thing): number {
  if (!hasLanded(state, thing)) return 0;
  if (thing.kind === 'jaguar') return WORTH.jaguar;
  return thing.kind === 'demon' && isFrozen(state) ? WORTH.frozenDemon : 1;
}

/** A cell is inside if the rim crosses the upper edge of its row an odd number of times to its left. */
function cellsInside(rim: Cell[]): Cell[] {
  const [onRim, crossings] = [new Set<number>(), new Set<number>()];
  rim.forEach(({ x, y }, at) => {
    const next = rim[(at + 1) % rim.length];
    onRim.add(y * SIZE + x);
    if (next.y !== y) crossings.add(Math.max(y, next.y) * SIZE + x);
  });
  const inside: Cell[] = [];
  for (let at = 0, isInside = false; at < SIZE * SIZE; at++) {
    if (crossings.has(at)) isInside = !isInside;
    if (isInside && !onRim.has(at)) inside.push({ x: at % SIZE, y: Math.floor(at / SIZE) });
  }
  return inside;
}

export function ringOf(state: EclipseState, rim: Cell[]): Ring {
  const inside = cellsInside(rim);
  const captives = state.things.filter(
    (thing) => hasLanded(state, thing) && inside.some((cell) => sameCell(cell, thing)),
  );
  return { rim, inside, captives, count: captives.reduce((sum, thing) => sum + worthOf(state, thing), 0) };
}

/** The ring that the leader would close by going straight on in a direction. Its rim begins with the `gap` still to cross. */
export function ringAhead(state: EclipseState, direction: number): (Ring & { gap: Cell[] }) | null {
  const { body, growth } = state;
  const gap: Cell[] = [];
  let cell = neighbour(body[0], direction);
  for (; isOpen(state, cell); cell = neighbour(cell, direction)) gap.unshift(cell);
  const touched = placeOnBody(state, cell);
  const hasMovedOn = touched + gap.length >= body.length + growth;
  if (touched < 2 || hasMovedOn) return null;
  return { gap, ...ringOf(state, [...gap, ...body.slice(0, touched + 1)]) };
}
