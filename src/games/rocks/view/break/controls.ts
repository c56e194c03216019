import type { ControlScheme } from '../../../../contract/controls.js';
import { bindings } from '../../../../kit/bindings.js';
import { FIRE, LEFT, RIGHT } from '../../rules/break/state.js';

export const controls: ControlScheme = {
  mode: 'hold',
  held: [[LEFT, RIGHT], [FIRE]],
  keys: bindings([LEFT, 'ArrowLeft KeyA'], [RIGHT, 'ArrowRight KeyD'], [FIRE, 'Space ArrowUp KeyW']),
  gamepad: bindings([LEFT, 'padLeft leftStickLeft'], [RIGHT, 'padRight leftStickRight'], [FIRE, 'a r']),
  buttons: [],
  keyHelp: [
    [['ArrowLeft', 'ArrowRight', 'KeyA', 'KeyD'], 'turn'],
    [['Space', 'ArrowUp', 'KeyW'], 'fire'],
  ],
};
