import { type Cell, heading, neighbour } from '../state.js';
import { type EclipseState, MIDDLE } from './state.js';
import { addThing } from './things.js';

/**
 * From the sun head to the moon head, as directions. It is one cell short of a ring round four cells. What is left
 * after that is straight, so that the first steer backward sends the sun head the very way that it points.
 */
const COIL = '1000333222222';
const SUN_HEAD = { x: 1, y: -1 };
const DEMONS = [
  { x: 0, y: -2 },
  { x: 0, y: -3 },
  { x: 1, y: -3 },
];

/** Lays the serpent round its first demons, turned and mirrored by the seed. */
export function layOpening(state: EclipseState): void {
  const { random } = state;
  const [flipX, flipY] = [random.pick([1, -1]), random.pick([1, -1])];
  const isTurned = random.chance(0.5);
  const place = ({ x, y }: Cell): Cell => ({
    x: MIDDLE + flipX * (isTurned ? y : x),
    y: MIDDLE + flipY * (isTurned ? x : y),
  });
  const coil = [SUN_HEAD];
  for (const direction of COIL) coil.push(neighbour(coil[coil.length - 1], Number(direction)));
  state.body = coil.map(place);
  state.course = heading(state);
  for (const cell of DEMONS) addThing(state, 'demon', place(cell)).landsAt = -1;
}
