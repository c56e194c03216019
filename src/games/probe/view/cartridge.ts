import { defineGame, sceneByOutcome } from '../../../kit/define-game.js';
import { PULSE, vibrationFor } from '../../../kit/vibration.js';
import { rules } from '../rules/rules.js';
import type { ProbeState } from '../rules/state.js';
import { words } from '../words/en.js';
import { NIGHT } from './art/space.js';
import { controls } from './controls.js';
import { scenes } from './scenes.js';
import { settings } from './settings.js';
import { soundtrack } from './sounds.js';

export const cartridge = defineGame<ProbeState>({
  rules,
  scenes,
  sceneFor: sceneByOutcome,
  words,
  controls,
  settings,
  background: NIGHT,
  soundtrack,
  vibration: vibrationFor({ collected: PULSE.tick, destroyed: PULSE.thump, crashed: PULSE.jolt }),
  // Seven buttons need two rows.
  styles: (css) => css`
    .thumb:has(button) {
      display: grid;
      grid-auto-rows: 48px;
      grid-template-columns: auto auto;
      align-content: end;
    }
    .left {
      justify-content: start;
    }
    .cabinet .thumb > button[data-input] {
      height: 48px;
      margin: 0;
    }
    .right > :first-child {
      grid-column: span 2;
    }
  `,
  status: (_state, { html, say }) => html`<span>${say('research')}</span>`,
  finaleSeconds: () => 2.2,
  needsHint: ({ tick }) => tick < 330,
});
