import type { Cartridge } from '../../../contract/cartridge.js';
import type { Voice } from '../../../contract/sound.js';
import { sceneByOutcome } from '../../../kit/define-cartridge.js';
import { withEnding } from '../../../kit/endings.js';
import { PULSE, vibrationFor } from '../../../kit/vibration.js';
import { rules } from '../rules/rules.js';
import type { SweetsCue, SweetsState } from '../rules/state.js';
import { words } from '../words/en.js';
import { controls } from './controls.js';
import { FLIGHT_SECONDS } from './feast.js';
import { flourishesFor } from './flourishes.js';
import { Grid } from './grid.js';
import { describe, portrait, status, styles } from './hud.js';
import { scenes } from './scenes.js';
import { chime, JINGLES, voicesFor, WALTZ, whoosh } from './sounds.js';
import { nameOf, PIECE_WORDS } from './speech.js';

function voicesOf(cue: SweetsCue): Voice[] {
  if (cue.type === 'shuffled') return [whoosh(400, 3000, 0.45), { ...whoosh(3000, 400, 0.45), delay: 0.45 }];
  return cue.type === 'cheered'
    ? chime(cue.mood, FLIGHT_SECONDS)
    : [...voicesFor(cue), ...flourishesFor(cue)];
}

/** It takes none of `defineCartridge`'s defaults, and so leaves out their bytes. */
export const cartridge: Cartridge<SweetsState, Grid> = {
  rules,
  scenes,
  sceneFor: sceneByOutcome,
  words,
  slotWords: PIECE_WORDS,
  unusedSlots: ['hazard'],
  controls,
  settings: [],
  background: 0xffe0ea,
  overlay: (state, kit) =>
    new Grid(state, kit, { board: () => kit.say('board'), sweet: (sweet) => nameOf(sweet, kit.say) }),
  soundtrack: (state, sound) => ({
    cue: (cue) => sound.play(voicesOf(cue)),
    frame: withEnding(state, sound, JINGLES, () => sound.music(WALTZ)),
  }),
  vibration: vibrationFor({ ate: PULSE.tick, refused: PULSE.thump }),
  styles,
  status,
  describe,
  headline: ({ outcome, score, goal }, { say }) =>
    outcome === 'over' ? say('over', { count: goal - score }) : undefined,
  portrait,
  finaleSeconds: ({ outcome }) => (outcome === 'won' ? 2.6 : 1.4),
  needsHint: ({ score }) => score === 0,
};
