// Completes a game's controls, so that each works on every device.
import type { ControlScheme, PadControl } from '../contract/controls.js';
import { DEFAULT_CONTROLS } from '../kit/default-controls.js';
import { BUTTONS } from '../kit/define-rules.js';
import type { Control, GameDefinition } from './definition.js';
import { refuseUnknownKeys } from './unknown-keys.js';

const { left, right, up, down } = BUTTONS;
/** In the order of a scheme's `swipes`. */
const DIRECTIONS = [up, right, down, left];
const PAD_BUTTONS: PadControl[] = ['a', 'b', 'x', 'y', 'l', 'r'];
const PAD_CONTROL = /^([abxylr]|(pad|leftStick|rightStick)(Up|Right|Down|Left))$/;
const KEY_CODE =
  /^(Key[A-Z]|Digit\d|Numpad\w+|Arrow(Up|Right|Down|Left)|(Shift|Bracket)(Left|Right)|Space|Enter|Backspace|Delete|Home|End|Page(Up|Down)|Comma|Period|Slash|Semicolon|Quote|Minus|Equal|Back(slash|quote))$/;
/** They pause and mute every game. */
const CABINET_KEYS = ['KeyP', 'KeyM'];

export interface FullControl extends Required<Control> {
  word: string;
}

const namesFor = <Name extends string>(table: Partial<Record<Name, number>>, input: number): Name[] =>
  (Object.keys(table) as Name[]).filter((name) => table[name] === input);

function faultOf({ input, keys, gamepad, touch }: FullControl, maxInput: number): string | undefined {
  if (!Number.isInteger(input) || input < 1 || input > maxInput)
    return `must have an input from 1 to the rules' maxInput, which is ${maxInput}`;
  if (!Array.isArray(keys) || !keys.length) return 'needs a list of keys, such as keys: ["KeyX"]';
  const badKey = keys.find((key) => !KEY_CODE.test(key) || CABINET_KEYS.includes(key));
  if (badKey !== undefined)
    return `can't have the key "${badKey}". A key is an event.code, such as "KeyX", "Space" or "ArrowUp", and P, M, Tab and Escape are taken`;
  if (!Array.isArray(gamepad) || !gamepad.every((name) => PAD_CONTROL.test(name)))
    return 'must have a list such as ["a", "padUp", "leftStickUp"] as its gamepad';
  if (touch === 'swipe' && !DIRECTIONS.includes(input))
    return 'can be swiped only if it is a direction of BUTTONS';
  return ['left', 'right', 'field', 'swipe', false].includes(touch)
    ? undefined
    : 'must have "left", "right", "field", "swipe" or false as its touch';
}

function faultOfAll(controls: FullControl[], maxInput: number, isHeld: boolean): string | undefined {
  for (const control of controls) {
    const fault = faultOf(control, maxInput);
    if (fault) return `the control "${control.word}" ${fault}`;
  }
  const names = controls.flatMap(({ keys, gamepad }) => [...keys, ...gamepad]);
  const shared = names.find((name, at) => names.indexOf(name) !== at);
  if (shared) return `two controls have "${shared}"`;
  if (controls.filter(({ touch }) => touch === 'field').length > 1)
    return 'only one control can have the field as its touch. To tell places apart, use pointing';
  const allAtOnce = controls.reduce((sum, { input }) => sum | input, 0);
  if (isHeld && allAtOnce > maxInput)
    return `all controls held at once give ${allAtOnce}, which is over the rules' maxInput of ${maxInput}`;
  return undefined;
}

/** Throws a TypeError for controls that a player could not use, or that would spoil a replay. */
export function completeControls(definition: GameDefinition, maxInput: number): FullControl[] {
  const usual = Object.entries(BUTTONS).filter(([, input]) => input <= maxInput);
  const given = (definition.controls ? Object.entries(definition.controls) : usual).map(([word, control]) => {
    if (typeof control === 'number') return { word, input: control };
    refuseUnknownKeys(`The control "${word}"`, control, ['input', 'keys', 'gamepad', 'touch', 'icon']);
    return { word, ...control };
  });
  const padOf = ({ input, gamepad }: Control): readonly PadControl[] =>
    gamepad ?? namesFor(DEFAULT_CONTROLS.gamepad, input);
  const freeButtons = PAD_BUTTONS.filter((name) => !given.flatMap(padOf).includes(name));
  const onlySteers = given.every(
    ({ input, touch }) => input === left || input === right || touch === 'field',
  );
  const controls = given.map((control): FullControl => {
    const { word, input } = control;
    const button = DEFAULT_CONTROLS.buttons.find((each) => each.input === input);
    return {
      word,
      input,
      keys: control.keys ?? namesFor(DEFAULT_CONTROLS.keys, input),
      gamepad: control.gamepad || button ? padOf(control) : freeButtons.splice(0, 1),
      touch: control.touch ?? (onlySteers && input === right ? 'right' : (button?.side ?? 'right')),
      icon: control.icon ?? (DIRECTIONS.includes(input) || word === 'action' ? (button?.icon ?? '') : ''),
    };
  });
  const fault = faultOfAll(controls, maxInput, definition.inputMode !== 'press');
  if (fault) throw new TypeError(`In the game <${definition.rules.tag}>, ${fault}.`);
  return controls;
}

export const hasButton = ({ touch }: FullControl): boolean => touch === 'left' || touch === 'right';

export function schemeOf(controls: FullControl[], mode: ControlScheme['mode']): ControlScheme {
  const table = (namesOf: (control: FullControl) => readonly string[]): Record<string, number> =>
    Object.fromEntries(controls.flatMap((control) => namesOf(control).map((name) => [name, control.input])));
  const inputs = controls.map(({ input }) => input);
  const opposites = [
    [left, right],
    [up, down],
  ].map((pair) => pair.filter((input) => inputs.includes(input)));
  const others = inputs.filter((input) => !DIRECTIONS.includes(input)).map((input) => [input]);
  const swiped = controls.filter(({ touch }) => touch === 'swipe').map(({ input }) => input);
  return {
    mode,
    held: mode === 'hold' ? [...opposites, ...others] : undefined,
    keys: table(({ keys }) => keys),
    gamepad: table(({ gamepad }) => gamepad),
    swipes: swiped.length ? DIRECTIONS.map((input) => (swiped.includes(input) ? input : 0)) : undefined,
    buttons: controls.filter(hasButton).map(({ input, word, icon, touch }) => ({
      input,
      word,
      icon,
      labelled: !icon,
      side: touch === 'left' ? 'left' : 'right',
    })),
    keyHelp: controls.map(({ keys, word }) => [keys, word]),
  };
}
