import type { Cartridge } from '../../../../contract/cartridge.js';
import type { ControlScheme } from '../../../../contract/controls.js';
import { bindings } from '../../../../kit/bindings.js';
import { sceneByOutcome } from '../../../../kit/define-cartridge.js';
import { PULSE, vibrationFor } from '../../../../kit/vibration.js';
import { rules } from '../../rules/eclipse/rules.js';
import { type EclipseState, STEER } from '../../rules/eclipse/state.js';
import { DIRECTIONS } from '../../rules/input.js';
import { words } from '../../words/eclipse/en.js';
import { JUNGLE } from '../art/palette.js';
import { banner, describe, moreHelp, portrait, status, styles } from './hud.js';
import { scenes } from './scenes.js';
import { soundtrack } from './sounds.js';

const STEERS = DIRECTIONS.map((direction) => STEER + direction);
const steering = (namesFor: (side: string, at: number) => string): Record<string, number> =>
  bindings(
    ...['Up', 'Right', 'Down', 'Left'].map((side, at): [number, string] => [STEERS[at], namesFor(side, at)]),
  );

const controls: ControlScheme = {
  mode: 'press',
  keys: steering((side, at) => `Arrow${side} Key${'WDSA'[at]}`),
  gamepad: steering((side) => `pad${side} leftStick${side}`),
  swipes: STEERS,
  buttons: [],
  keyHelp: [
    [['ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowRight'], 'steer'],
    [['KeyW', 'KeyA', 'KeyS', 'KeyD'], 'steer'],
  ],
};

/** It takes none of `defineCartridge`'s defaults, and so leaves out their bytes. */
export const cartridge: Cartridge<EclipseState> = {
  rules,
  scenes,
  sceneFor: sceneByOutcome,
  background: JUNGLE,
  words,
  unusedSlots: ['piece-4', 'piece-5'],
  controls,
  settings: [],
  soundtrack,
  vibration: vibrationFor({ ate: PULSE.tick, offered: PULSE.thump, hurt: PULSE.jolt, eclipsed: PULSE.jolt }),
  styles,
  status,
  spokenFigures: ['lives'],
  describe,
  banner,
  headline: ({ clock, eclipsedAt }, { say }) => (clock === eclipsedAt ? say('eclipsed') : undefined),
  moreHelp,
  portrait,
  finaleSeconds: ({ outcome }) => (outcome === 'won' ? 3 : 1.4),
  // A ghost key or finger teaches it, with no sentence to read.
  needsHint: () => false,
};
