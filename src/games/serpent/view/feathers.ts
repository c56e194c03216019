import type { TemplateResult } from 'lit';
import type { Kit } from '../../../contract/cartridge.js';
import { livesReadout } from '../../../kit/hud.js';

/** A feather for each life. */
export function feathersReadout(kit: Kit, lives: number): TemplateResult {
  const { html } = kit;
  const feather = html`<svg width="12" height="22" viewBox="0 0 12 22">
    <path d="M6 0C13 6 12 14 6 19 0 14-1 6 6 0" fill="#27b86c" />
    <path d="M6 0Q9.5 3 10.5 7L6 9.5 1.5 7Q2.5 3 6 0" fill="#ff8a1e" />
    <path d="M6 8V22" stroke="#fff1b8" stroke-width="1.2" />
  </svg>`;
  return livesReadout(kit, lives, feather);
}
