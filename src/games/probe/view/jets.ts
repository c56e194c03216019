import { REVERSE, SLIDE_LEFT, SLIDE_RIGHT, TURN_LEFT, TURN_RIGHT } from '../rules/state.js';

const [AHEAD, TO_RIGHT, TO_LEFT] = [0, Math.PI / 2, -Math.PI / 2];

/** Each jet's place (`x` toward the nose, `y` to the right), the way that it blows, and the inputs that need it. */
export const JETS = [
  { x: 7, y: 8, blows: AHEAD, inputs: REVERSE },
  { x: 7, y: -8, blows: AHEAD, inputs: REVERSE },
  { x: 7, y: 9, blows: TO_RIGHT, inputs: SLIDE_LEFT | TURN_LEFT },
  { x: -7, y: 9, blows: TO_RIGHT, inputs: SLIDE_LEFT | TURN_RIGHT },
  { x: 7, y: -9, blows: TO_LEFT, inputs: SLIDE_RIGHT | TURN_RIGHT },
  { x: -7, y: -9, blows: TO_LEFT, inputs: SLIDE_RIGHT | TURN_LEFT },
];
