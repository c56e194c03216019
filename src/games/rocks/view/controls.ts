import type { ControlScheme } from '../../../contract/controls.js';
import { FIRE, HYPERSPACE, LEFT, RIGHT, THRUST } from '../rules/state.js';
import { bindings, TOUCH_ICONS } from '../../../kit/bindings.js';

export const controls: ControlScheme = {
  mode: 'hold',
  held: [[LEFT, RIGHT], [THRUST], [FIRE]],
  keys: bindings(
    [LEFT, 'ArrowLeft KeyA'],
    [RIGHT, 'ArrowRight KeyD'],
    [THRUST, 'ArrowUp KeyW'],
    [HYPERSPACE, 'ArrowDown KeyS'],
    [FIRE, 'Space'],
  ),
  gamepad: bindings(
    [LEFT, 'padLeft leftStickLeft'],
    [RIGHT, 'padRight leftStickRight'],
    [THRUST, 'padUp leftStickUp l x'],
    [HYPERSPACE, 'b'],
    [FIRE, 'a r'],
  ),
  buttons: [
    { input: LEFT, word: 'turnLeft', icon: TOUCH_ICONS.turnLeft, side: 'left' },
    { input: RIGHT, word: 'turnRight', icon: TOUCH_ICONS.turnRight, side: 'left' },
    { input: HYPERSPACE, word: 'hyperspace', icon: 'M12 3l2 7 7 2-7 2-2 7-2-7-7-2 7-2z', side: 'right' },
    { input: THRUST, word: 'thrust', icon: TOUCH_ICONS.thrust, side: 'right', chords: true },
    { input: FIRE, word: 'fire', icon: TOUCH_ICONS.fire, side: 'right', chords: true },
  ],
  keyHelp: [
    [['ArrowLeft', 'ArrowRight', 'KeyA', 'KeyD'], 'turn'],
    [['ArrowUp', 'KeyW'], 'thrust'],
    [['ArrowDown', 'KeyS'], 'hyperspace'],
    [['Space'], 'fire'],
  ],
};
