import type { TemplateResult } from 'lit';
import type { Kit } from '../../../contract/cartridge.js';
import type { Styles } from '../../../contract/lit.js';
import type { SerpentState } from '../rules/state.js';
import { goalReadout } from '../../../kit/hud.js';
import { feathersReadout } from './feathers.js';
import { progress } from './progress.js';

const RAYS =
  'M0-16L3-11 11.3-11.3 11-3 16 0 11 3 11.3 11.3 3 11 0 16-3 11-11.3 11.3-11 3-16 0-11-3-11.3-11.3-3-11z';

/** The sun stone fills with gold, clockwise, toward the goal. */
export function emblem(state: SerpentState, { html }: Kit): TemplateResult {
  const share = progress(state);
  return html`<svg width="32" height="32" viewBox="-16 -16 32 32" aria-hidden="true">
    <path d=${RAYS} fill=${share < 1 ? '#8b6b3a' : '#f7c548'} />
    <circle r="10.5" fill="#1c2b3a" stroke="#0c1220" />
    <circle
      r="5"
      fill="none"
      stroke="#f7c548"
      stroke-width="10"
      pathLength="1"
      stroke-dasharray="${share} 1"
      transform="rotate(-90)"
    />
    <circle r="3" fill="#35d6cf" stroke="#0c1220" stroke-width="1.5" />
  </svg>`;
}

/** Only the wall ends a run that has lives left. */
export const hasCrashed = ({ outcome, lives }: SerpentState): boolean => outcome === 'over' && lives > 0;

export function status({ lives, goal }: SerpentState, kit: Kit): TemplateResult {
  const { html } = kit;
  return html`${goal ? goalReadout(kit, goal) : ''}${feathersReadout(kit, lives)}`;
}

export const styles: Styles = (css) => css`
  .banner {
    width: fit-content;
    margin: auto;
    padding: 6px 14px;
    border-radius: 16px;
    background: var(--_b);
    font:
      700 16px system-ui,
      sans-serif;
    letter-spacing: 0;
    text-transform: none;
  }
`;
