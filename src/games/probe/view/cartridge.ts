import { defineCartridge, sceneByOutcome } from '../../../kit/define-cartridge.js';
import { PULSE, vibrationFor } from '../../../kit/vibration.js';
import { rules } from '../rules/rules.js';
import type { ProbeState } from '../rules/state.js';
import { words } from '../words/en.js';
import { NIGHT } from './art/space.js';
import { controls } from './controls.js';
import { scenes } from './scenes.js';
import { settings } from './settings.js';
import { soundtrack } from './sounds.js';

export const cartridge = defineCartridge<ProbeState>({
  rules,
  scenes,
  sceneFor: sceneByOutcome,
  words,
  unusedSlots: ['piece-2', 'piece-3', 'piece-4', 'piece-5'],
  controls,
  settings,
  background: NIGHT,
  soundtrack,
  vibration: vibrationFor({ collected: PULSE.tick, destroyed: PULSE.thump, crashed: PULSE.jolt }),
  // Seven buttons need two rows, with each name under its icon.
  styles: (css) => css`
    .thumb:has(button) {
      display: grid;
      grid-template-columns: repeat(2, clamp(44px, 25cqw - 11px, 76px));
      max-width: none;
      align-content: end;
    }
    @container (aspect-ratio > 1.5) {
      .thumb:has(button) {
        grid-template-columns: repeat(2, clamp(44px, 9cqw, 64px));
      }
    }
    .left {
      justify-content: start;
    }
    .cabinet .thumb > button[data-input] {
      flex-direction: column;
      gap: 0;
      width: auto;
      min-width: 0;
      height: auto;
      min-height: 50px;
      margin: 0;
      padding: 2px 3px;
      border-radius: 14px;
      font-size: 10px;
      line-height: 1;
    }
    .cabinet .thumb > button::before,
    .cabinet .thumb > button::after {
      display: none;
    }
    .right > :first-child {
      grid-column: span 2;
    }
  `,
  status: (_state, { html, say }) => html`<span>${say('research')}</span>`,
  finaleSeconds: () => 2.2,
  needsHint: ({ tick }) => tick < 330,
});
