import type { Options } from '../core/options.js';

export type Device = 'keyboard' | 'touch' | 'gamepad';

type Direction = 'Up' | 'Right' | 'Down' | 'Left';
/** By the standard mapping: the direction pad, the two sticks, the face buttons and the shoulders. */
export type PadControl =
  `${'pad' | 'leftStick' | 'rightStick'}${Direction}` | 'a' | 'b' | 'x' | 'y' | 'l' | 'r' | 'start';

export interface TouchButton {
  input: number;
  /** The key of its name in the game's words. */
  word: string;
  /** An SVG path, stroked, on a field of 24 by 24. It may be empty if the button is `labelled`. */
  icon: string;
  /** Which thumb it is for. */
  side: 'left' | 'right';
  /** Shows its name beside the icon, where there is room. */
  labelled?: boolean;
  /** A thumb on the edge between two such buttons presses both. */
  chords?: boolean;
  /** Whether a run with these options has it. By default every run does. */
  when?(options: Options): boolean;
}

/** A finger, a pen or the mouse, down on the playfield. Lengths are in CSS pixels, from its top left. */
export interface Finger {
  readonly x: number;
  readonly y: number;
  /** Where it came down. */
  readonly fromX: number;
  readonly fromY: number;
  /** The playfield's size. */
  readonly width: number;
  readonly height: number;
  /** How many ticks have seen it before this one. */
  readonly ticks: number;
  /** True in its last tick, so that even the shortest tap is seen once. */
  readonly isLifted: boolean;
  readonly isMouse: boolean;
}

/** How each device makes a game's inputs. */
export interface ControlScheme {
  /** With `hold`, inputs are bits, on for as long as they are held. With `press`, each press is the input of one tick. */
  mode: 'hold' | 'press';
  /**
   * The inputs that are meant to be held, for a player who switches them on and off instead. Each group is of
   * opposites, such as left and right, so that switching one on switches the rest off.
   */
  held?: readonly (readonly number[])[];
  /** By `event.code`. */
  keys: Readonly<Record<string, number | undefined>>;
  gamepad: Readonly<Partial<Record<PadControl, number>>>;
  /** For the second gamepad connected, in a game for two. */
  secondGamepad?: ControlScheme['gamepad'];
  /** The inputs for a swipe up, right, down and left. */
  swipes?: readonly number[];
  buttons: readonly TouchButton[];
  /** The rows of the keyboard's help: some codes, and the key of the words for what they do. A player may change these keys. */
  keyHelp: readonly (readonly [codes: readonly string[], word: string])[];
}
