import type { ControlScheme, TouchButton } from '../../../contract/controls.js';
import { ENGINE, LAUNCH, REVERSE, SLIDE_LEFT, SLIDE_RIGHT, TURN_LEFT, TURN_RIGHT } from '../rules/state.js';
import { bindings, TOUCH_ICONS } from '../../../kit/bindings.js';

const BUTTONS: TouchButton[] = [
  { input: SLIDE_LEFT, word: 'slideLeft', icon: 'M10 6l-6 6 6 6M4 12h11m4-6v12', side: 'left' },
  { input: SLIDE_RIGHT, word: 'slideRight', icon: 'M14 6l6 6-6 6m6-6H9M5 6v12', side: 'left' },
  { input: TURN_LEFT, word: 'turnLeft', icon: TOUCH_ICONS.turnLeft, side: 'left' },
  { input: TURN_RIGHT, word: 'turnRight', icon: TOUCH_ICONS.turnRight, side: 'left' },
  { input: LAUNCH, word: 'launch', icon: TOUCH_ICONS.fire, side: 'right' },
  { input: REVERSE, word: 'reverse', icon: 'M6 7l6 5 6-5M6 13l6 5 6-5', side: 'right' },
  { input: ENGINE, word: 'engine', icon: TOUCH_ICONS.thrust, side: 'right' },
];

export const controls: ControlScheme = {
  mode: 'hold',
  held: [
    [TURN_LEFT, TURN_RIGHT],
    [ENGINE, REVERSE],
    [SLIDE_LEFT, SLIDE_RIGHT],
  ],
  keys: bindings(
    [TURN_LEFT, 'ArrowLeft KeyA'],
    [TURN_RIGHT, 'ArrowRight KeyD'],
    [ENGINE, 'ArrowUp KeyW'],
    [REVERSE, 'ArrowDown KeyS'],
    [SLIDE_LEFT, 'KeyQ'],
    [SLIDE_RIGHT, 'KeyE'],
    [LAUNCH, 'Space Enter NumpadEnter'],
  ),
  gamepad: bindings(
    [TURN_LEFT, 'padLeft leftStickLeft'],
    [TURN_RIGHT, 'padRight leftStickRight'],
    [ENGINE, 'padUp leftStickUp'],
    [REVERSE, 'padDown leftStickDown'],
    [SLIDE_LEFT, 'l rightStickLeft'],
    [SLIDE_RIGHT, 'r rightStickRight'],
    [LAUNCH, 'a'],
  ),
  buttons: BUTTONS.map((button) => ({ ...button, labelled: true })),
  keyHelp: [
    [['ArrowUp', 'KeyW'], 'engine'],
    [['ArrowDown', 'KeyS'], 'reverse'],
    [['ArrowLeft', 'ArrowRight', 'KeyA', 'KeyD'], 'spin'],
    [['KeyQ', 'KeyE'], 'slide'],
    [['Space', 'Enter'], 'launch'],
  ],
};
