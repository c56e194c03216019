import { defineGame, sceneByOutcome } from '../../../kit/define-game.js';
import { PULSE, vibrationFor } from '../../../kit/vibration.js';
import { STRATA, stratumAt, SURFACE } from '../rules/ground.js';
import { rules } from '../rules/rules.js';
import { type BombState, winnerOf } from '../rules/state.js';
import { words } from '../words/en.js';
import { INK } from './art/sprites.js';
import { controls } from './controls.js';
import { scenes } from './scenes.js';
import { soundtrack } from './sounds.js';

const BANNER_TICKS = 70;

const stratumWord = ({ score }: BombState): string => STRATA[stratumAt(score + SURFACE) % STRATA.length];

export const cartridge = defineGame<BombState>({
  rules,
  scenes,
  sceneFor: sceneByOutcome,
  words,
  controls,
  background: INK,
  soundtrack,
  vibration: vibrationFor({ blast: PULSE.thump, died: PULSE.jolt }),
  styles: (css) => css`
    .picture canvas {
      image-rendering: pixelated;
    }
    .banner {
      top: 8%;
      text-shadow: 3px 3px var(--_b);
    }
  `,
  status: (state, { html, say }) => html`<span>${say(stratumWord(state))}</span>`,
  banner(state, { say }) {
    if (state.players.length > 1 && state.tick < 2 * BANNER_TICKS) return say('versus');
    return state.stratumAt && state.tick - state.stratumAt < BANNER_TICKS ? say(stratumWord(state)) : '';
  },
  headline(state, { say }) {
    if (state.outcome === 'won') return say('won', { player: winnerOf(state) ?? 0 });
    return state.players.length > 1 ? say('draw') : undefined;
  },
  moreHelp: ({ players }, { say }) => (players === 2 ? say('twoPlayers') : undefined),
  finaleSeconds: () => 1.8,
  needsHint: ({ tick, players }) => players.length === 1 && tick < 260,
});
