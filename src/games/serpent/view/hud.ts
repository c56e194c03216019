import type { TemplateResult } from 'lit';
import type { Kit } from '../../../contract/cartridge.js';
import type { SerpentState } from '../rules/state.js';
import { goalReadout, livesReadout } from '../../../kit/hud.js';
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

export function status({ lives, goal }: SerpentState, kit: Kit): TemplateResult {
  const { html } = kit;
  const feather = html`<svg width="12" height="22" viewBox="0 0 12 22">
    <path d="M6 0C13 6 12 14 6 19 0 14-1 6 6 0" fill="#27b86c" />
    <path d="M6 0Q9.5 3 10.5 7L6 9.5 1.5 7Q2.5 3 6 0" fill="#e5483c" />
    <path d="M6 8V22" stroke="#fff1b8" stroke-width="1.2" />
  </svg>`;
  return html`${goal ? goalReadout(kit, goal) : ''}${livesReadout(kit, lives, feather)}`;
}
