import { defineCartridge, sceneByOutcome } from '../../../kit/define-cartridge.js';
import { PULSE, vibrationFor } from '../../../kit/vibration.js';
import { STRATA, stratumAt, SURFACE } from '../rules/ground.js';
import { rules } from '../rules/rules.js';
import { type BombState, winnerOf } from '../rules/state.js';
import { words } from '../words/en.js';
import { INK } from './art/pixels.js';
import { controls } from './controls.js';
import { portrait } from './rivals.js';
import { scenes } from './scenes.js';
import { soundtrack } from './sounds.js';

const BANNER_TICKS = 70;

const stratumWord = ({ score }: BombState): string => STRATA[stratumAt(score + SURFACE) % STRATA.length];

export const cartridge = defineCartridge<BombState>({
  rules,
  scenes,
  sceneFor: sceneByOutcome,
  words,
  unusedSlots: ['piece-1', 'piece-2', 'piece-3', 'piece-4', 'piece-5'],
  controls,
  background: INK,
  soundtrack,
  vibration: vibrationFor({ blast: PULSE.thump, died: PULSE.jolt }),
  styles: (css) => css`
    /* Two players' buttons have their colours, and all six fit the narrowest phone. */
    .cabinet:has([data-input='8']) .thumb {
      gap: clamp(1px, 5cqw - 13px, 6px);
      padding-inline: clamp(1px, 5cqw - 13px, 8px);
    }
    .cabinet:has([data-input='8']) .thumb button {
      --_own: #ffd83a;
      min-width: clamp(44px, 13cqmin, 72px);
      background: color-mix(in srgb, var(--_own) 22%, var(--_b));
      color: var(--_own);
      &:is([data-input='8'], [data-input='16'], [data-input='32']) {
        --_own: #5cf4f0;
      }
      &:is(.held, .on) {
        background: var(--_own);
        color: #140c20;
      }
    }
    .final .winner {
      padding: 2px 10px;
      border-radius: 12px;
      color: #140c20;
      font-weight: 700;
    }
    @media (hover: none) {
      .winner span {
        display: none;
      }
    }
    .banner {
      top: 8%;
      text-shadow: 3px 3px var(--_b);
    }
  `,
  status: (state, { html, say }) => html`<span>${say(stratumWord(state))}</span>`,
  banner(state, { say }) {
    return state.stratumAt && state.tick - state.stratumAt < BANNER_TICKS ? say(stratumWord(state)) : '';
  },
  headline(state, { say }) {
    if (state.outcome === 'won') return say('won', { player: winnerOf(state) ?? 0 });
    return state.players.length > 1 ? say('draw') : undefined;
  },
  portrait,
  moreHelp: ({ players }, { say }) => (players === 2 ? say('twoPlayers') : undefined),
  finaleSeconds: () => 1.8,
  needsHint: ({ tick, players }) => players.length === 1 && tick < 260,
});
