import type { ControlScheme, TouchButton } from '../../../contract/controls.js';
import { JUMP, LEFT, RIGHT, SECOND_PLAYER } from '../rules/state.js';
import { bindings, TOUCH_ICONS } from '../../../kit/bindings.js';

const gamepad = (shift: number): Record<string, number> =>
  bindings(
    [LEFT << shift, 'padLeft leftStickLeft'],
    [RIGHT << shift, 'padRight leftStickRight'],
    [JUMP << shift, 'a b padUp'],
  );

const ICONS = [TOUCH_ICONS.left, TOUCH_ICONS.right, 'M5 12l7-7 7 7M12 5v15'];

/** One player's buttons, in a game for `count`. Two players have a side each, as they have at the start. */
const thumbButtons = (shift: number, words: string[], count: number): TouchButton[] =>
  [LEFT, RIGHT, JUMP].map((input, at) => ({
    input: input << shift,
    word: words[at],
    icon: ICONS[at],
    side: 'left',
    when: ({ players }) => players === count,
  }));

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
    ...thumbButtons(0, ['rollLeft', 'rollRight', 'jump'], 1).map((button) =>
      button.input === JUMP ? { ...button, side: 'right' as const, labelled: true } : button,
    ),
    ...thumbButtons(SECOND_PLAYER, ['secondLeft', 'secondRight', 'secondJump'], 2),
    ...thumbButtons(0, ['rollLeft', 'rollRight', 'jump'], 2).map((button) => ({
      ...button,
      side: 'right' as const,
    })),
  ],
  keyHelp: [
    [['ArrowLeft', 'ArrowRight', 'KeyA', 'KeyD'], 'roll'],
    [['ArrowUp', 'KeyW', 'Space'], 'jump'],
  ],
};
