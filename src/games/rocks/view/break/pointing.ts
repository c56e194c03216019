import type { Finger } from '../../../../contract/controls.js';
import { distance } from '../../rules/break/balls.js';
import { aimAt } from '../../rules/break/ship.js';
import { type BreakState, FIRE, STEADY } from '../../rules/break/state.js';
import { bearing, onTable } from './table.js';

const TAP = { px: 12, ticks: 18 };
/** A finger that comes down this near the ship has taken hold of it. */
const GRIP = 34;

/** Settled as each finger comes down, since the ship may drift from under it. */
const grips = new WeakMap<Finger, boolean>();

/**
 * The ship points at a finger, or away from one that pulls back from it as from a cue. For the opening shot a tap
 * anywhere keeps the aim that it was given.
 */
export function aimOf({ ship, shotsFired }: BreakState, finger: Finger): number {
  const { x, y, fromX, fromY, width, height, ticks, isMouse } = finger;
  const [start, place] = [{ x: fromX, y: fromY }, finger].map((point) => onTable(point, width, height));
  const hasMoved = Math.hypot(x - fromX, y - fromY) > TAP.px;
  if (!grips.has(finger)) grips.set(finger, !isMouse && distance(start, ship) < GRIP);
  if (grips.get(finger) && hasMoved) return bearing(place, start);
  return shotsFired || hasMoved || ticks > TAP.ticks ? bearing(ship, place) : ship.angle;
}

/** Only the letting go carries an aim, so a replay holds no trembling. */
export function pointing(state: BreakState): (fingers: readonly Finger[]) => number {
  return (fingers) => {
    const lifted = fingers.find(({ isLifted }) => isLifted);
    return lifted ? aimAt(aimOf(state, lifted)) | FIRE : fingers.length && STEADY;
  };
}
