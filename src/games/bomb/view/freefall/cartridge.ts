import type { Cartridge } from '../../../../contract/cartridge.js';
import { sceneByOutcome } from '../../../../kit/define-cartridge.js';
import { livesReadout } from '../../../../kit/hud.js';
import { PULSE, vibrationFor } from '../../../../kit/vibration.js';
import { needsDive } from '../../rules/freefall/miner.js';
import { CORE, layerAt, LAYERS, STRATUM_ROWS } from '../../rules/freefall/rock.js';
import { rules } from '../../rules/freefall/rules.js';
import type { FreefallState } from '../../rules/freefall/state.js';
import { words } from '../../words/freefall/en.js';
import { INK } from '../art/pixels.js';
import { controls, pointing } from './controls.js';
import { scenes } from './scenes.js';
import { soundtrack } from './sounds.js';

/** A stratum's name shows for this long after its relic is taken. */
const BANNER_TICKS = 80;
const HEART_PATH = 'M1 0h2v1h1v1h1V1h1V0h2v1h1v3L4.5 8 0 4V1h1z';

/** It needs none of `defineCartridge`'s defaults, and so doesn't carry their bytes. */
export const cartridge: Cartridge<FreefallState> = {
  rules,
  scenes,
  sceneFor: sceneByOutcome,
  words,
  unusedSlots: ['piece-3', 'piece-4', 'piece-5'],
  controls,
  pointing,
  settings: [],
  background: INK,
  soundtrack,
  vibration: vibrationFor({ stomp: PULSE.tick, shattered: PULSE.thump, hurt: PULSE.jolt }),
  styles: (css) => css`
    .banner {
      top: 12%;
      background: #140c20cc;
    }
  `,
  status({ hearts, depth }, kit) {
    const heart = kit.html`<svg width="18" height="16" viewBox="0 0 9 8"><path fill="#f83c48" d=${HEART_PATH} /></svg>`;
    return kit.html`${livesReadout(kit, hearts, heart)}<span>${kit.say('metres', { depth })}</span>`;
  },
  spokenFigures: ['lives'],
  banner(state, { say }) {
    const { tick, gateAt, miner, outcome } = state;
    if (outcome) return outcome === 'won' ? say('won') : '';
    // Between the first stratum and the core, steel needs no word.
    if (needsDive(state) && (!gateAt || miner.y > CORE - STRATUM_ROWS / 10)) return say('dive');
    return gateAt && tick - gateAt < BANNER_TICKS ? say(LAYERS[layerAt(miner.y + STRATUM_ROWS / 2)]) : '';
  },
  headline: ({ outcome, hurtBy, depth }, { say }) =>
    outcome === 'over' && hurtBy ? say(hurtBy, { depth }) : undefined,
  finaleSeconds: ({ outcome }) => (outcome === 'won' ? 3 : 1.1),
  needsHint: () => false,
};
