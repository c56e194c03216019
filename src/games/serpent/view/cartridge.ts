import { defineCartridge, sceneByOutcome } from '../../../kit/define-cartridge.js';
import { PULSE, vibrationFor } from '../../../kit/vibration.js';
import { rules } from '../rules/rules.js';
import type { SerpentState } from '../rules/state.js';
import { words } from '../words/en.js';
import { JUNGLE } from './art/palette.js';
import { controls } from './controls.js';
import { emblem, hasCrashed, status, styles } from './hud.js';
import { scenes } from './scenes.js';
import { soundtrack } from './sounds.js';

export const cartridge = defineCartridge<SerpentState>({
  rules,
  scenes,
  sceneFor: sceneByOutcome,
  background: JUNGLE,
  words,
  unusedSlots: ['piece-4', 'piece-5'],
  controls,
  soundtrack,
  vibration: vibrationFor({ ate: PULSE.tick, struck: PULSE.jolt, bit: PULSE.jolt, crashed: PULSE.jolt }),
  emblem,
  status,
  spokenFigures: ['lives'],
  finaleSeconds: ({ outcome }) => (outcome === 'won' ? 2.5 : 1.25),
  banner: ({ hasRefused }, { say }) => (hasRefused ? say('backward') : ''),
  headline: (state, { say }) => (hasCrashed(state) ? say('crashed') : undefined),
  styles,
  needsHint: ({ moving }) => !moving,
});
