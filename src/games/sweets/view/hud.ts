import type { TemplateResult } from 'lit';
import type { Kit } from '../../../contract/cartridge.js';
import type { Styles } from '../../../contract/lit.js';
import { clamp } from '../../../kit/motion.js';
import { goalReadout } from '../../../kit/hud.js';
import type { Context } from '../../../kit/paint.js';
import { moodOf, type SweetsCue, type SweetsState } from '../rules/state.js';
import { paintCostume, QUEEN } from './art/costumes.js';
import { ALL_PIECES } from './finery.js';
import { portraitOf, styles as sharedStyles, turnsReadout } from './readouts.js';
import { describeTable } from './speech.js';

/** However near the goal she came, a lost run leaves her no happier than this. */
const BEST_MOOD_IN_DEFEAT = 1;

export const shownMood = (state: SweetsState): number =>
  state.outcome === 'over' ? Math.min(BEST_MOOD_IN_DEFEAT, moodOf(state)) : moodOf(state);

/** She earns a piece of costume for each quarter of the goal beyond it. */
export const piecesOf = ({ score, goal }: SweetsState): number =>
  clamp(Math.floor((4 * score) / goal) - 4, 0, ALL_PIECES);

export function status(state: SweetsState, kit: Kit): TemplateResult[] {
  return [goalReadout(kit, state.goal), turnsReadout(state, kit)];
}

export function describe(cue: SweetsCue, state: SweetsState, { say }: Pick<Kit, 'say'>): string | undefined {
  return cue.type === 'shuffled' ? say(cue.type) : describeTable(cue, state, say);
}

export function portrait(state: SweetsState, kit: Kit): HTMLElement {
  const [mood, pieces] = [shownMood(state), piecesOf(state)];
  const dress = (context: Context): void => paintCostume(context, QUEEN, pieces, kit.own.hero);
  return portraitOf(kit, mood, false, kit.say(`mood${mood}`), pieces ? dress : undefined);
}

export const styles: Styles = (css) => css`
  ${sharedStyles(css)}
  /* The goal stands over the clock, since a long score leaves no room beside it. */
  @container (width < 400px) {
    .status:has(.goal) {
      flex-direction: column;
      flex-shrink: 0;
      align-items: start;
      gap: 0;
      font-size: calc(12px - var(--_excess) / 2);
      line-height: 1.2;
    }
    .left-over {
      padding-block: 0;
    }
  }
  .person .hint {
    inset: 3% 8px auto 33%;
    padding: 4px 10px;
    /* The shop behind it is too busy to read over. */
    background: var(--_b);
  }
  @container (aspect-ratio > 1) {
    .person .hint {
      inset: 12% 64% auto 2%;
    }
  }
`;
