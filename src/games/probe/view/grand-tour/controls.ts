import type { ControlScheme, Finger } from '../../../../contract/controls.js';
import { TURN, wrapAngle } from '../../../../core/angles.js';
import { bindings } from '../../../../kit/bindings.js';
import { bearing, wrap } from '../../rules/grand-tour/geometry.js';
import {
  DOWN,
  HEADING_UNIT,
  HEADINGS,
  LEFT,
  RIGHT,
  type TourState,
  UP,
} from '../../rules/grand-tour/state.js';
import { cameraOf, fingerOnPicture } from './camera.js';

const HEADING_STEP = TURN / HEADINGS;

export const controls: ControlScheme = {
  mode: 'hold',
  held: [
    [LEFT, RIGHT],
    [UP, DOWN],
  ],
  keys: bindings(
    [LEFT, 'ArrowLeft KeyA'],
    [RIGHT, 'ArrowRight KeyD'],
    [UP, 'ArrowUp KeyW'],
    [DOWN, 'ArrowDown KeyS'],
  ),
  gamepad: bindings(
    [LEFT, 'padLeft leftStickLeft'],
    [RIGHT, 'padRight leftStickRight'],
    [UP, 'padUp leftStickUp'],
    [DOWN, 'padDown leftStickDown'],
  ),
  buttons: [],
  keyHelp: [[['ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowRight', 'KeyW', 'KeyA', 'KeyS', 'KeyD'], 'thrust']],
};

/** The heading holds until the finger is a whole step off it, so a replay records no trembling. */
export function pointing(state: TourState): (fingers: readonly Finger[]) => number {
  let heading = NaN;
  return (fingers) => {
    const finger = fingers.at(-1);
    if (!finger) return 0;
    const { x, y } = fingerOnPicture(finger);
    const camera = cameraOf(state);
    const angle = bearing(state.probe, { x: camera.x + x / camera.zoom, y: camera.y + y / camera.zoom });
    const holds = finger.ticks && Math.abs(wrapAngle(angle - heading * HEADING_STEP)) < HEADING_STEP;
    if (!holds) heading = wrap(Math.round(angle / HEADING_STEP), HEADINGS);
    return (heading + 1) * HEADING_UNIT;
  };
}
