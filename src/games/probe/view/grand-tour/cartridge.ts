import type { Cartridge } from '../../../../contract/cartridge.js';
import { sceneByOutcome } from '../../../../kit/define-cartridge.js';
import { PULSE, vibrationFor } from '../../../../kit/vibration.js';
import { rules } from '../../rules/grand-tour/rules.js';
import { FULL_TANK, type TourState } from '../../rules/grand-tour/state.js';
import { words } from '../../words/grand-tour/en.js';
import { NIGHT } from './colours.js';
import { controls, pointing } from './controls.js';
import { moreHelp } from './help.js';
import { banner, describe, portrait, status, styles } from './hud.js';
import { scenes } from './scenes.js';
import { soundtrack } from './sounds.js';

/** It takes none of `defineCartridge`'s defaults, and so leaves out their bytes. */
export const cartridge: Cartridge<TourState> = {
  rules,
  scenes,
  sceneFor: sceneByOutcome,
  words,
  unusedSlots: ['piece-4', 'piece-5'],
  controls,
  pointing,
  settings: [],
  background: NIGHT,
  spokenFigures: ['lives'],
  describe,
  soundtrack,
  vibration: vibrationFor({
    threaded: PULSE.tick,
    slung: PULSE.thump,
    surveyed: PULSE.thump,
    crashed: PULSE.jolt,
  }),
  styles,
  status,
  banner,
  headline: ({ outcome, battery }, { say }) =>
    outcome === 'over' && !battery ? say('batteryFlat') : undefined,
  moreHelp,
  portrait,
  finaleSeconds: () => 3.5,
  needsHint: ({ fuel, stop, news }) => fuel === FULL_TANK && !stop && !news,
};
