import type { TemplateResult } from 'lit';
import type { Options, OptionValue } from '../core/options.js';
import type { Random } from '../core/random.js';
import type { CueOf, Rules, RunState } from '../core/rules.js';
import type { ControlScheme, Device, Finger, PadControl } from './controls.js';
import type { Kaboom } from './kaboom.js';
import type { Lit, Styles } from './lit.js';
import type { OwnArt } from './own-art.js';
import type { Sound } from './sound.js';
import type { Particles } from './swarm.js';
import type { GameWords, Say } from './words.js';

/** A game's own DOM. It lies over the picture while a person plays, holds the focus, and makes inputs of its own. */
export interface Overlay<State extends RunState = RunState> {
  element: HTMLElement;
  focus(): void;
  cue(cue: CueOf<State>): void;
  /** Returns whether the key is one of its own. */
  key(code: string, repeat: boolean): boolean;
  gamepad(control: PadControl): void;
}

/** A run as its scenes see it. They read it afresh in each frame, and decide nothing. */
export interface RunView<State extends RunState = RunState, Dom extends Overlay<State> = Overlay<State>> {
  readonly state: State;
  /** How far time has gone, from 0 to 1, between the tick before and the state's own. */
  readonly blend: number;
  /** The seconds since the rules ended the run, or 0. */
  readonly sinceEnd: number;
  /** A person's run is paused, so a game of thought should hide what there is to think about. */
  readonly concealed: boolean;
  /** The reader prefers reduced motion, so scenes leave out large movement. */
  readonly calm: boolean;
  /** The theme's accent colour, as 0xRRGGBB. */
  readonly accent: number;
  /** The host's own pictures, and its colour for the field. The scenes are declared again when these change. */
  readonly own: OwnArt;
  /** The value of each row of the game's settings panel. */
  readonly settings: Options;
  /** The player's best score with these options, or 0. */
  readonly best: number;
  /** For looks alone: the rules never see it. */
  readonly random: Random;
  readonly particles: Particles;
  /** Only while a person plays. */
  readonly overlay?: Dom;
  /** What a person is playing with, or null in a demo or a replay. */
  readonly device: Device | null;
  /** What is down on the playfield now, in a game that has `pointing`. */
  readonly fingers: readonly Finger[];
  /** Where the mouse is over the playfield, in such a game, until it leaves or a key is pressed. */
  readonly hover: Pick<Finger, 'x' | 'y'> | null;
  readonly say: Say;
  /** Hears what happens in each tick, until the scene changes. A seek passes over cues. */
  onCue(action: (cue: CueOf<State>) => void): void;
}

/** How one run sounds. */
export interface Soundtrack<State extends RunState> {
  cue(cue: CueOf<State>): void;
  /** Called every frame, for music and loops. */
  frame(): void;
}

/** What a game builds its own DOM with. */
export interface Kit {
  html: Lit['html'];
  say: Say;
  own: OwnArt;
}

export interface OverlayKit extends Kit {
  render: Lit['render'];
  /** Makes `input` the input of one tick. */
  send(input: number): void;
}

/**
 * One row of a game's settings panel. `name` and each choice are also keys of its words. A row that is named for a rule
 * option sets that option for the next run. Any other reaches only the scenes, and needs a `default`.
 */
export interface SettingRow {
  name: string;
  choices: readonly OptionValue[];
  default?: OptionValue;
  /** The default under reduced motion. */
  calmDefault?: OptionValue;
}

/** The picture's size in CSS pixels, and how many of those make one of the scenes' units. */
export interface Fit {
  width: number;
  height: number;
  unit: number;
}

/** All that the cabinet knows of a game. It is only given the state that its own rules made. */
export interface Cartridge<State extends RunState = RunState, Dom extends Overlay<State> = Overlay<State>> {
  rules: Rules<State>;
  /** Declares the game's scenes with `k.scene`. It is called again after a change of size, theme or pictures, and for a new canvas. */
  scenes(k: Kaboom, run: RunView<State, Dom>): void;
  /** What `scenes` keeps from scene to scene may be wrong once a replay has gone back, so it is called again then too. */
  onlyGoesForward?: boolean;
  /** The scene that shows a state. The cabinet goes there with `k.go`, at any moment of a run. */
  sceneFor(state: State): string;
  /** For a playfield of this size in CSS pixels. By default the picture fills it, and a unit is a pixel. */
  fit?(width: number, height: number): Fit;
  /** The colour behind the scenes, as 0xRRGGBB. */
  background: number;
  words: GameWords;
  /** The key of the word that names what a slot replaces, by slot. The picture's own name then takes that word's place. */
  slotWords?: Readonly<Record<string, string | undefined>>;
  /** Slots that this mode never draws. Their pictures are neither fetched nor named in the help. */
  unusedSlots?: readonly string[];
  controls: ControlScheme;
  /** Makes what turns a run's drags and taps into input. That is called each tick, and its bits are added to the controls'. */
  pointing?(state: State): (fingers: readonly Finger[]) => number;
  /** The rows of its settings panel. */
  settings: readonly SettingRow[];
  soundtrack?(state: State, sound: Sound): Soundtrack<State>;
  /** For how many milliseconds a phone vibrates at a cue, if its player has asked for that. */
  vibration?(cue: CueOf<State>): number | undefined;
  overlay?(state: State, kit: OverlayKit): Dom;
  /** How long the scene plays on after the rules have ended the run. */
  finaleSeconds(state: State): number;
  /** Whether the player still needs telling what to press. */
  needsHint(state: State): boolean;
  /** What stands before and after the score on the HUD. Drawn again when the score or the status changes. */
  emblem?(state: State, kit: Kit): TemplateResult;
  status(state: State, kit: Kit): unknown;
  /** The figures of its status whose changes a screen reader should hear, the most urgent first. Each is the key of a word. */
  spokenFigures?: readonly string[];
  /** What a screen reader should hear of a cue. A game that has this speaks its own score. */
  describe?(cue: CueOf<State>, state: State, kit: Pick<Kit, 'say'>): string | undefined;
  /** Words to show large over the playfield now, or none. */
  banner?(state: State, kit: Pick<Kit, 'say'>): string;
  /** Sets the score, banners and headings in the game's own letters. */
  lettering?(text: string, kit: Kit): unknown;
  /** Decoration behind the screens. */
  backdrop?(kit: Kit): unknown;
  /** The ending's heading, where the words `won` and `over` don't say enough. */
  headline?(state: State, kit: Pick<Kit, 'say'>): string | undefined;
  /** More for the help, below the controls. A string is shown in bold. */
  moreHelp?(options: Options, kit: Kit): TemplateResult | string | undefined;
  /** A picture beside the final score. */
  portrait?(state: State, kit: Kit): HTMLElement;
  /** For its overlay and its part of the HUD. */
  styles?: Styles;
}
