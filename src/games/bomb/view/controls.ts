import type { ControlScheme } from '../../../contract/controls.js';
import { JUMP, LEFT, RIGHT, SECOND_PLAYER } from '../rules/state.js';
import { bindings, TOUCH_ICONS } from '../../../kit/bindings.js';

const gamepad = (shift: number): Record<string, number> =>
  bindings(
    [LEFT << shift, 'padLeft leftStickLeft'],
    [RIGHT << shift, 'padRight leftStickRight'],
    [JUMP << shift, 'a b padUp'],
  );

export const controls: ControlScheme = {
  mode: 'hold',
  held: [0, SECOND_PLAYER].map((shift) => [LEFT << shift, RIGHT << shift]),
  keys: bindings(
    [LEFT, 'ArrowLeft'],
    [RIGHT, 'ArrowRight'],
    [JUMP, 'ArrowUp Space'],
    [LEFT << SECOND_PLAYER, 'KeyA'],
    [RIGHT << SECOND_PLAYER, 'KeyD'],
    [JUMP << SECOND_PLAYER, 'KeyW'],
    // These do nothing, but a stray press mustn't scroll the run away.
    [0, 'ArrowDown KeyS'],
  ),
  gamepad: gamepad(0),
  secondGamepad: gamepad(SECOND_PLAYER),
  buttons: [
    { input: LEFT, word: 'rollLeft', icon: TOUCH_ICONS.left, side: 'left' },
    { input: RIGHT, word: 'rollRight', icon: TOUCH_ICONS.right, side: 'left' },
    { input: JUMP, word: 'jump', icon: 'M5 12l7-7 7 7M12 5v15', side: 'right', labelled: true },
  ],
  keyHelp: [
    [['ArrowLeft', 'ArrowRight', 'KeyA', 'KeyD'], 'roll'],
    [['ArrowUp', 'KeyW', 'Space'], 'jump'],
  ],
};
