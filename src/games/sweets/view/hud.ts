import type { TemplateResult } from 'lit';
import type { Kit } from '../../../contract/cartridge.js';
import type { Styles } from '../../../contract/lit.js';
import { canvasOf, square } from '../../../kit/paint.js';
import { icon } from '../../../dom/icon.js';
import { colOf, rowOf } from '../rules/board.js';
import { moodOf, secondsLeft, type SweetsCue, type SweetsState } from '../rules/state.js';
import { goalReadout } from '../../../kit/hud.js';
import { paintBody, paintFace } from './art/sweetly.js';

const SPOKEN_SECONDS = [60, 30, 10];
const PORTRAIT_PX = 320;

export function status(state: SweetsState, kit: Kit): TemplateResult {
  const { html, say } = kit;
  const { movesLeft, goal } = state;
  const count = movesLeft ?? secondsLeft(state) ?? 0;
  const path = movesLeft === null ? 'M12 8v5l3 2M9 2h6M12 5a8 8 0 1 0 .1 0' : 'M4 8h15l-4-4m5 12H5l4 4';
  return html`${goalReadout(kit, goal)}<span
      class="left-over ${count <= (movesLeft === null ? 10 : 3) ? 'low' : ''}"
      role="img"
      aria-label=${say(movesLeft === null ? 'secondsLeft' : 'movesLeft', { count })}
      >${icon(kit, path)}${count}</span
    >`;
}

export function describe(cue: SweetsCue, state: SweetsState, { say }: Pick<Kit, 'say'>): string | undefined {
  const { score, movesLeft } = state;
  if (cue.type === 'refused' || cue.type === 'shuffled') return say(cue.type);
  if (cue.type === 'second')
    return SPOKEN_SECONDS.includes(cue.left) ? say('secondsLeft', { count: cue.left }) : undefined;
  if (cue.type === 'hinted') {
    const [first, second] = cue.swap;
    return say(second === first + 1 ? 'hintRight' : 'hintDown', {
      row: rowOf(state, first) + 1,
      col: colOf(state, first) + 1,
    });
  }
  if (cue.type !== 'settled') return undefined;
  const matched = `${say('matched', { count: cue.sweets, points: cue.points })} ${say('sayScore', { score })}`;
  return movesLeft === null ? matched : `${matched} ${say('movesLeft', { count: movesLeft })}`;
}

/** How she fared. */
export function portrait(state: SweetsState, { say }: Kit): HTMLElement {
  const mood = moodOf(state);
  const picture = square(1, (context) => {
    paintBody(context, mood);
    paintFace(context, mood, 'resting', false);
  });
  const canvas = canvasOf(picture, PORTRAIT_PX);
  canvas.role = 'img';
  canvas.ariaLabel = canvas.title = say(`mood${mood}`);
  return canvas;
}

export const styles: Styles = (css) => css`
  .board {
    position: absolute;
  }
  [role='grid'] {
    display: grid;
    height: 100%;
  }
  [role='row'] {
    display: flex;
  }
  [role='gridcell'] {
    flex: 1;
    border-radius: 18%;
    outline: 0;
    cursor: pointer;
  }
  [aria-selected='true'] {
    box-shadow: 0 0 0 3px var(--_a) inset;
  }
  .cursor [role='gridcell']:focus,
  [role='gridcell']:focus-visible {
    outline: 3px solid var(--_t);
    outline-offset: -1px;
  }
  .left-over {
    min-width: 0;
    padding: 2px 10px 2px 6px;
    border-radius: 16px;
    background: var(--_faint);
    color: var(--_t);
    font-size: calc(18px - var(--_excess));
    font-weight: 800;
  }
  /* Beside a long score, the count matters more than its icon. */
  .left-over .icon {
    flex: initial;
    min-width: 0;
  }
  @container (width < 328px) or (width < 32ch) {
    .left-over {
      padding-block: 0;
      font-size: calc(15px - var(--_excess));
    }
  }
  .low {
    /* It shows in forced colours, which take away the background. */
    outline: 2px solid transparent;
    background: var(--_a);
    color: var(--arcade-accent-text, var(--_on-accent));
  }
  .person .hint {
    inset: 4px 8px auto 36%;
    padding-block: 4px;
    /* The shop behind it is too busy to read over. */
    background: var(--_b);
  }
  @container (aspect-ratio > 1) {
    .person .hint {
      inset: 12% 66% auto 2%;
    }
  }
`;
