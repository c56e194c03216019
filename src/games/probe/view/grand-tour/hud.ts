import type { TemplateResult } from 'lit';
import type { Kit } from '../../../../contract/cartridge.js';
import type { Styles } from '../../../../contract/lit.js';
import { TICKS_PER_SECOND } from '../../../../core/rules.js';
import { livesReadout } from '../../../../kit/hud.js';
import { status as figuresOf } from '../../rules/grand-tour/rules.js';
import { FINDS, type TourCue, type TourState } from '../../rules/grand-tour/state.js';
import { LOW_BATTERY } from '../../rules/grand-tour/step.js';
import { CHARGE, css, DANGER, FUEL } from './colours.js';

const BANNER_TICKS = 3 * TICKS_PER_SECOND;

const isLow = ({ battery }: TourState): boolean => battery <= LOW_BATTERY;

export function status(state: TourState, kit: Kit): TemplateResult {
  const { html, say } = kit;
  const figures = figuresOf(state);
  const gauge = (icon: string, colour: number, percent: number): TemplateResult =>
    html`<svg viewBox="0 0 62 12" height="1em" fill=${css(colour)}>
      <path d="${icon}M12 2h${percent / 2}v8H12z" />
      <path d="M12 2h50v8H12z" opacity=".25" />
    </svg>`;
  const panel = html`<svg viewBox="0 0 7 12" height="1em" fill="#37f" stroke="#def">
    <path d="M1 1h5v10H1zm0 5h5" />
  </svg>`;
  return html`<b>×${state.chain}</b>
    <span role="img" aria-label=${say('gauges', figures)}
      >${gauge('M7 0 1 7h4l-1 5 6-7H6z', isLow(state) ? DANGER : CHARGE, figures.battery)}${gauge('M5 0 2 6a3.6 3.6 0 1 0 6 0z', FUEL, figures.fuel)}</span
    >${livesReadout(kit, state.panels, panel)}`;
}

export const styles: Styles = (css) => css`
  .status {
    font-size: clamp(11px, 3cqw, 18px);
  }
  .status b {
    color: #ffc83c;
    font-size: 18px;
  }
  @container (width < 600px) {
    .status > b + span {
      flex-direction: column;
    }
  }
  /* A long score would push the gauges out, so the chain and the panels go under it. */
  @container (width < 360px) {
    .readouts {
      display: grid;
      grid-template: 'score score gauges' 'chain panels gauges' / auto auto 1fr;
      place-content: center start;
      justify-items: start;
    }
    .score {
      grid-area: score;
    }
    .status {
      display: contents;
      line-height: 1.1;
    }
    .status b {
      grid-area: chain;
      font-size: 14px;
    }
    .status > b + span {
      grid-area: gauges;
    }
  }
  .legend {
    grid-template-columns: repeat(2, auto 1fr);
    gap: 4px 6px;
    font-size: 12px;
    line-height: 1.15;
  }
  .legend dt canvas {
    width: 30px;
    margin: 0;
  }
  dl:has(+ .legend) {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
    font-size: 12px;
  }
  .banner {
    top: auto;
    bottom: 8px;
    width: fit-content;
    margin: auto;
    padding: 4px 12px;
    border-radius: 12px;
    background: #070b1eb0;
    font-size: 14px;
  }
  .hint:not(.label) {
    bottom: 6px;
    margin-left: 0;
  }
`;

/** The stars and discoveries that were earned, of all that there are. */
export function portrait(state: TourState): HTMLElement {
  const { stars, finds } = figuresOf(state);
  return Object.assign(document.createElement('span'), {
    innerText: `★ ${stars}/${3 * state.worlds.length}\n◆ ${finds}/${FINDS.length}`,
  });
}

export function banner(state: TourState, { say }: Pick<Kit, 'say'>): string {
  const { news, tick, outcome } = state;
  if (outcome) return '';
  if (news && tick - news.at < BANNER_TICKS) return say(news.word);
  return isLow(state) ? say('batteryLow') : '';
}

export function describe({ type }: TourCue, state: TourState, { say }: Pick<Kit, 'say'>): string | undefined {
  if (['batteryLow', 'tankEmpty', 'found', 'warned', 'nearSun'].includes(type)) return banner(state, { say });
  if (type === 'surveyed') return `${say(type, { score: state.score })} ${banner(state, { say })}`;
}
