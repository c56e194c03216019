import type { TemplateResult } from 'lit';
import type { Kit } from '../../../contract/cartridge.js';
import type { Styles } from '../../../contract/lit.js';
import { jaggedOutline } from '../../../core/polygon.js';
import { Random } from '../../../core/random.js';
import { times } from '../../../core/times.js';
import type { RocksState } from '../rules/state.js';
import { shipsReadout, styles as hudStyles } from './readouts.js';
import { lettering } from './lettering.js';

const BANNER_TICKS = 100;

export function status({ lives, wave }: RocksState, kit: Kit): TemplateResult {
  const { html, say } = kit;
  return html`${shipsReadout(kit, lives)}<span>${lettering(say('wave', { wave }), kit)}</span>`;
}

export function banner({ tick, waveBeganAt, wave }: RocksState, { say }: Pick<Kit, 'say'>): string {
  return tick - waveBeganAt < BANNER_TICKS ? say('wave', { wave }) : '';
}

/** Moved by CSS, since no frame callback may run behind a menu. */
export function backdrop({ html, own: { hazard } }: Kit): TemplateResult[] {
  const random = new Random('menu', 'decoration');
  return times(7, (at) => {
    const [size, top, seconds] = [random.integer(9, 24), random.integer(0, 85), random.integer(30, 60)];
    const motion = `width:${size}cqmin;top:${top}%;animation-duration:${seconds}s;animation-delay:-${random.integer(0, 60)}s`;
    if (hazard) return html`<span class="drifter" .style=${motion}>${hazard.icon(`drifter ${at}`)}</span>`;
    return html`<svg class="lettering drifter" viewBox="-11 -11 22 22" .style=${motion}>
      <path d="M${jaggedOutline(random, 11, 10, 0.52).join(' ')}z" />
    </svg>`;
  });
}

export const styles: Styles = (css) => css`
  ${hudStyles(css)}
  .veil {
    background: color-mix(in srgb, var(--_b) 80%, transparent);
  }
  .drifter {
    position: absolute;
    left: 0;
    height: auto;
    color: var(--_a);
    opacity: 0.6;
    animation: drift linear infinite;
  }
  .drifter canvas {
    width: 100%;
    opacity: 0.5;
  }
  .drifter:nth-child(even) {
    animation-direction: reverse;
  }
  @keyframes drift {
    from {
      transform: translate(-100%, -20%);
    }
    to {
      transform: translate(100cqw, 40%) rotate(300deg);
    }
  }
  .calm .drifter {
    animation-play-state: paused;
  }
`;
