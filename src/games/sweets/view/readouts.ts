import type { TemplateResult } from 'lit';
import type { Kit } from '../../../contract/cartridge.js';
import type { Styles } from '../../../contract/lit.js';
import { icon } from '../../../dom/icon.js';
import { canvasOf, type Context, square } from '../../../kit/paint.js';
import { secondsLeft, type Table } from '../rules/table.js';
import { paintFigure } from './art/figure.js';
import { turnsText } from './speech.js';

const PORTRAIT_PX = 320;

/** A stopwatch, or two arrows for moves, on a field of 24 by 24. */
export const turnsIcon = ({ movesLeft }: Table): string =>
  movesLeft === null ? 'M12 8v5l3 2M9 2h6M12 5a8 8 0 1 0 .1 0' : 'M4 8h15l-4-4m5 12H5l4 4';

export const turnsCount = (state: Table): number => state.movesLeft ?? secondsLeft(state) ?? 0;

export const isRunningOut = (state: Table): boolean =>
  turnsCount(state) <= (state.movesLeft === null ? 10 : 3);

export function turnsReadout(state: Table, kit: Kit): TemplateResult {
  const { html, say } = kit;
  return html`<span
    class="left-over ${isRunningOut(state) ? 'low' : ''}"
    role="img"
    aria-label=${turnsText(state, say)}
    >${icon(kit, turnsIcon(state))}${turnsCount(state)}</span
  >`;
}

/** How she fared. `dress` paints her costume over her. */
export function portraitOf(
  { own: { hero } }: Kit,
  mood: number,
  isAsleep: boolean,
  label: string,
  dress?: (context: Context) => void,
): HTMLElement {
  const picture = square(1, (context) => {
    paintFigure(context, hero, { mood, isAsleep, isCrowned: !dress });
    dress?.(context);
  });
  const canvas = canvasOf(picture, PORTRAIT_PX);
  canvas.role = 'img';
  canvas.ariaLabel = canvas.title = hero?.name ? `${hero.name}: ${label}` : label;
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
    box-shadow: 0 0 0 3px #fff inset;
  }
  .cursor [role='gridcell']:focus,
  [role='gridcell']:focus-visible {
    outline: 4px solid #4de1ff;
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
`;
