import type { ControlScheme } from '../../../contract/controls.js';

/** The grid hears every device itself. */
export const controls: ControlScheme = {
  mode: 'press',
  keys: {},
  gamepad: {},
  buttons: [],
  keyHelp: [
    [['ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowRight'], 'moveCursor'],
    [['Space', 'Enter'], 'pickSweet'],
  ],
};
