import type { ControlScheme } from '../../../contract/controls.js';
import { DIRECTIONS, STEER_HEAD, STEER_LEADER, STEER_TAIL, SWAP_ENDS } from '../rules/input.js';

const SIDES = ['Up', 'Right', 'Down', 'Left'];

/** Gives four controls, named clockwise from up, the four inputs that begin at `first`. */
const steering = (names: string[], first: number): Record<string, number> =>
  Object.fromEntries(names.map((name, direction) => [name, first + direction]));
const named = (prefix: string): string[] => SIDES.map((side) => prefix + side);

export const controls: ControlScheme = {
  mode: 'press',
  keys: {
    ...steering(named('Arrow'), STEER_HEAD),
    ...steering(['KeyW', 'KeyD', 'KeyS', 'KeyA'], STEER_TAIL),
  },
  gamepad: {
    ...steering(named('leftStick'), STEER_HEAD),
    ...steering(named('rightStick'), STEER_TAIL),
    ...steering(named('pad'), STEER_LEADER),
    a: SWAP_ENDS,
  },
  swipes: DIRECTIONS.map((direction) => STEER_LEADER + direction),
  buttons: [
    { input: SWAP_ENDS, word: 'swapEnds', icon: 'M4 8h15l-4-4m5 12H5l4 4', side: 'right', labelled: true },
  ],
  keyHelp: [
    [['ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowRight'], 'steerHead'],
    [['KeyW', 'KeyA', 'KeyS', 'KeyD'], 'steerTail'],
  ],
};
