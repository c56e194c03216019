import type { TemplateResult } from 'lit';
import type { Kit } from '../../../contract/cartridge.js';
import type { Styles } from '../../../contract/lit.js';
import { livesReadout } from '../../../kit/hud.js';

export function shipsReadout(kit: Kit, lives: number): TemplateResult {
  const { html, say, own } = kit;
  if (own.hero)
    return html`<span role="img" aria-label=${say('lives', { count: lives })}
      >${own.hero.icon('lives')}×${lives}</span
    >`;
  const ship = html`<svg class="lettering ship" viewBox="-1 -1 8 10"><path d="M3 0L6 8 3 6.5 0 8z" /></svg>`;
  return livesReadout(kit, lives, ship);
}

/** The HUD of both modes. */
export const styles: Styles = (css) => css`
  .lettering {
    height: 1em;
    max-width: 100%;
    overflow: visible;
    fill: none;
    stroke: currentColor;
    stroke-width: max(1.4px, 0.06em);
    stroke-linecap: round;
    stroke-linejoin: round;
    vertical-align: top;
    filter: drop-shadow(0 0 4px var(--_a));
  }
  .lettering path {
    vector-effect: non-scaling-stroke;
  }
  .readouts {
    flex-direction: column;
    align-items: start;
    justify-content: center;
    gap: 1px;
    padding-top: 5px;
    overflow: visible;
  }
  .score {
    font-size: 20px;
  }
  .status {
    color: var(--_a);
    font-size: 13px;
    line-height: 1;
  }
  .banner {
    top: 10px;
    width: fit-content;
    margin: auto;
    padding: 5px 12px;
    border-radius: 8px;
    background: #000c;
    color: #fff;
    font-size: clamp(14px, 3.4cqmin, 22px);
  }
  /* Two rows of readouts leave a label no room in the HUD. */
  .label {
    top: 0;
  }
  .banner:has(~ .label) {
    top: 22px;
  }
  .banner .lettering {
    stroke-width: 2px;
    filter: none;
  }
  .status > span:has(canvas) {
    display: flex;
    flex: none;
  }
  .status canvas,
  .ship {
    height: 1.2em;
  }
  .status > .pips {
    gap: 0.15em;
    font-size: min(1em, 6.5cqw - 11px);
  }
  @container (width > 600px) {
    .readouts {
      flex-direction: row;
      align-items: center;
      justify-content: start;
      gap: 24px;
    }
    .score {
      font-size: 26px;
    }
    .status {
      font-size: 17px;
    }
  }
`;
