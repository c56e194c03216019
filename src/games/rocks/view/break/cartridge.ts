import type { Cartridge } from '../../../../contract/cartridge.js';
import { sceneByOutcome } from '../../../../kit/define-cartridge.js';
import { PULSE, vibrationFor } from '../../../../kit/vibration.js';
import { rules } from '../../rules/break/rules.js';
import type { BreakState } from '../../rules/break/state.js';
import { words } from '../../words/break/en.js';
import { BLACK } from '../colours.js';
import { styles } from '../readouts.js';
import { lettering } from '../lettering.js';
import { controls } from './controls.js';
import { moreHelp } from './help.js';
import { banner, describe, portrait, status } from './hud.js';
import { pointing } from './pointing.js';
import { scenes } from './scenes.js';
import { soundtrack } from './sounds.js';

/** It takes none of `defineCartridge`'s defaults, and so leaves out their bytes. */
export const cartridge: Cartridge<BreakState> = {
  rules,
  scenes,
  sceneFor: sceneByOutcome,
  words,
  unusedSlots: ['piece-1', 'piece-2', 'piece-3', 'piece-4', 'piece-5'],
  controls,
  pointing,
  settings: [],
  background: BLACK,
  spokenFigures: ['lives', 'carriers'],
  describe,
  soundtrack,
  vibration: vibrationFor({
    launched: PULSE.tick,
    dented: PULSE.thump,
    downed: PULSE.thump,
    saved: PULSE.thump,
    wrecked: PULSE.jolt,
  }),
  styles,
  status,
  banner,
  lettering,
  headline: ({ outcome, lives }, { say }) => (outcome === 'over' && lives ? say('timeUp') : undefined),
  moreHelp,
  portrait,
  finaleSeconds: ({ outcome }) => (outcome === 'won' ? 3 : 1.4),
  needsHint: ({ shotsFired }) => !shotsFired,
};
