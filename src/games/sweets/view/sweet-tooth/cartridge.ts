import type { Cartridge } from '../../../../contract/cartridge.js';
import { sceneByOutcome } from '../../../../kit/define-cartridge.js';
import { withEnding } from '../../../../kit/endings.js';
import { PULSE, vibrationFor } from '../../../../kit/vibration.js';
import { rules } from '../../rules/sweet-tooth/rules.js';
import type { ToothState } from '../../rules/sweet-tooth/state.js';
import { firstWords } from '../../words/sweet-tooth/en.js';
import { controls } from '../controls.js';
import { Grid } from '../grid.js';
import { styles } from '../readouts.js';
import { chime, JINGLES, voicesFor, WALTZ } from '../sounds.js';
import { PIECE_WORDS } from '../speech.js';
import { TOOTH_PAINTERS } from './art.js';
import { describe, headline, namesFor, portrait, status } from './hud.js';
import { scenes } from './scenes.js';
import { fetchSpectacle, spectacle } from './spectacle-loader.js';

/** It takes none of `defineCartridge`'s defaults, and so leaves out their bytes. */
export const cartridge: Cartridge<ToothState, Grid> = {
  rules,
  scenes,
  sceneFor: sceneByOutcome,
  words: firstWords,
  slotWords: { ...PIECE_WORDS, hazard: 'plaque' },
  controls,
  settings: [],
  background: 0xffe0ea,
  overlay(state, kit) {
    // The cursor begins on the parfait that the opening asks for.
    const cursor = state.hint?.find((cell) => state.cells[cell]?.kind === state.order[0].kind);
    const grid = new Grid(state, kit, namesFor(state, kit.say), { arrowsSwap: true, cursor });
    // A swipe takes about as long as the fetch.
    grid.element.addEventListener('pointerdown', () => void fetchSpectacle(), { once: true });
    return grid;
  },
  soundtrack: (state, sound) => ({
    cue(cue) {
      sound.play(cue.type === 'filled' ? chime(state.streak % 7, 0.2) : voicesFor(cue));
      if (spectacle) sound.play(spectacle.moreVoicesFor(cue));
    },
    frame: withEnding(state, sound, JINGLES, () => sound.music(spectacle?.tuneFor(state, WALTZ) ?? WALTZ)),
  }),
  vibration: vibrationFor({
    ate: PULSE.tick,
    refused: PULSE.thump,
    stained: PULSE.thump,
    chomped: PULSE.jolt,
  }),
  styles,
  status,
  describe,
  headline,
  moreHelp(_options, kit) {
    const list = document.createElement('dl');
    // With the file at hand it is filled at once, or each new drawing of the page would lose its scroll.
    const fill = (): void => spectacle?.fillHelp(list, kit, TOOTH_PAINTERS);
    if (spectacle) fill();
    else void fetchSpectacle().then(fill);
    return kit.html`${list}`;
  },
  portrait,
  finaleSeconds: ({ outcome }) => (outcome === 'won' ? 3.2 : 1.8),
  needsHint: () => false,
};
