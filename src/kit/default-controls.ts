import type { ControlScheme } from '../contract/controls.js';
import type { GameWords } from '../contract/words.js';
import { bindings, TOUCH_ICONS } from './bindings.js';
import { BUTTONS } from './define-rules.js';

const { left, right, up, down, action } = BUTTONS;

/** Four directions and one action, on every device. */
export const DEFAULT_CONTROLS: ControlScheme = {
  mode: 'hold',
  held: [[left, right], [up, down], [action]],
  keys: bindings(
    [left, 'ArrowLeft KeyA'],
    [right, 'ArrowRight KeyD'],
    [up, 'ArrowUp KeyW'],
    [down, 'ArrowDown KeyS'],
    [action, 'Space'],
  ),
  gamepad: bindings(
    [left, 'padLeft leftStickLeft'],
    [right, 'padRight leftStickRight'],
    [up, 'padUp leftStickUp'],
    [down, 'padDown leftStickDown'],
    [action, 'a'],
  ),
  buttons: [
    { input: left, word: 'left', icon: TOUCH_ICONS.left, side: 'left' },
    { input: right, word: 'right', icon: TOUCH_ICONS.right, side: 'left' },
    { input: down, word: 'down', icon: 'M4 9l8 8 8-8', side: 'right' },
    { input: up, word: 'up', icon: 'M4 15l8-8 8 8', side: 'right' },
    { input: action, word: 'action', icon: TOUCH_ICONS.fire, side: 'right' },
  ],
  keyHelp: [
    [['ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowRight'], 'move'],
    [['Space'], 'action'],
  ],
};

/** They describe the default controls. */
export const DEFAULT_WORDS: GameWords = {
  story: '',
  credits: '',
  won: 'You win',
  over: 'Game over',
  keyboardHint: 'The arrows move, and Space acts.',
  touchHint: 'Use the buttons to move and act.',
  gamepadHint: 'The stick moves, and A acts.',
  touchHelp: 'Use the buttons to move and act.',
  gamepadHelp: 'The stick moves, and A acts.',
  left: 'Left',
  right: 'Right',
  up: 'Up',
  down: 'Down',
  move: 'Move',
  action: 'Action',
};
