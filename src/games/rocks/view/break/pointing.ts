import type { Finger } from '../../../../contract/controls.js';
import { aimAt } from '../../rules/break/ship.js';
import { type BreakState, FIRE, STEADY } from '../../rules/break/state.js';
import { bearing, onTable } from './table.js';

const TAP = { px: 12, ticks: 18 };

/** The ship points at a finger. For the opening shot a tap anywhere keeps the aim that it was given. */
export function aimOf({ ship, shotsFired }: BreakState, finger: Finger): number {
  const { x, y, fromX, fromY, width, height, ticks } = finger;
  const isTap = Math.hypot(x - fromX, y - fromY) < TAP.px && ticks < TAP.ticks;
  return isTap && !shotsFired ? ship.angle : bearing(ship, onTable(finger, width, height));
}

/** Only the letting go carries an aim, so a replay holds no trembling. */
export function pointing(state: BreakState): (fingers: readonly Finger[]) => number {
  return (fingers) => {
    const lifted = fingers.find(({ isLifted }) => isLifted);
    return lifted ? aimAt(aimOf(state, lifted)) | FIRE : fingers.length && STEADY;
  };
}
