import type { TemplateResult } from 'lit';
import type { Kit } from '../../../../contract/cartridge.js';
import type { Styles } from '../../../../contract/lit.js';
import { canvasOf } from '../../../../kit/paint.js';
import { type EclipseCue, type EclipseState, type Kind } from '../../rules/eclipse/state.js';
import { ECLIPSE } from '../../rules/eclipse/step.js';
import { SUN_TICKS, SUNS } from '../../rules/eclipse/suns.js';
import { feathersReadout } from '../feathers.js';
import { pictureOf } from './art.js';
import { EMBLEMS } from './sky.js';

const BANNER_TICKS = 150;
/** The first sun is named once the opening is over. */
const FIRST_BANNER_AT = 600;
const PICTURE_PX = 120;
/** Each is also the key of the words that go with it. */
const EXPLAINED: Kind[] = ['gold', 'silver', 'demon', 'jaguar', 'brazier', 'whirlwind', 'fish', 'flame'];

export function status({ lives, multiplier }: EclipseState, kit: Kit): TemplateResult {
  const { html, say } = kit;
  return html`<b role="img" aria-label=${say('multiplier', { count: multiplier })}>×${multiplier}</b
    >${feathersReadout(kit, lives)}`;
}

export function banner(
  { clock, sun, outcome, eclipseAt, eclipsedAt }: EclipseState,
  { say }: Pick<Kit, 'say'>,
): string {
  if (outcome) return '';
  if (clock - eclipsedAt < BANNER_TICKS) return say('eclipsed');
  if (eclipseAt - clock > ECLIPSE.ticks - BANNER_TICKS) return say('darkened');
  const { name, seal } = SUNS[sun];
  const sinceDawn = sun ? clock % SUN_TICKS : clock - FIRST_BANNER_AT;
  return sinceDawn >= 0 && sinceDawn < BANNER_TICKS ? say('dawned', { sun: say(name), count: seal }) : '';
}

export function describe(cue: EclipseCue, state: EclipseState, kit: Pick<Kit, 'say'>): string | undefined {
  if (cue.type === 'dawned') return banner(state, kit);
  if (cue.type === 'offered' && cue.count)
    return kit.say('offered', { count: cue.count, score: state.score });
  if (['darkened', 'crouched', 'sealed'].includes(cue.type)) return kit.say(cue.type);
}

/** The five seals, with those that were not won in grey. Without any, it says how to win one. */
export function portrait({ seals }: EclipseState, { say, own }: Kit): HTMLElement {
  const row = Object.assign(document.createElement('span'), { className: 'seals' });
  if (!seals.length) return Object.assign(row, { textContent: say('tip') });
  EMBLEMS.forEach((emblem, sun) =>
    row
      .appendChild(canvasOf(pictureOf(own, emblem), PICTURE_PX))
      .classList.toggle('won', seals.includes(sun)),
  );
  return Object.assign(row, { role: 'img', ariaLabel: say('seals', { count: seals.length }) });
}

export function moreHelp(_: unknown, { html, say, own }: Kit): TemplateResult {
  const rows = EXPLAINED.map(
    (kind) =>
      html`<dt aria-hidden="true">${canvasOf(pictureOf(own, kind), PICTURE_PX)}</dt>
        <dd>${say(kind)}</dd>`,
  );
  return html`<dl class="things">${rows}</dl>
    <p>${say('prizes')}</p>`;
}

export const styles: Styles = (css) => css`
  .status b {
    font-size: 20px;
  }
  .banner {
    top: 1.5cqh;
    width: fit-content;
    margin: auto;
    padding: 3px 16px;
    border-radius: 16px;
    background: var(--_b);
    font: 800 clamp(15px, 4cqmin, 26px) var(--_face);
    letter-spacing: 0;
    text-transform: none;
  }
  .seals {
    flex-basis: 100%;
    font-weight: 400;
  }
  .things canvas,
  .final .seals canvas {
    width: 34px;
    height: 34px;
    margin: 0 2px;
    border-radius: 50%;
    background: #f4dcae;
  }
  .seals :not(.won) {
    opacity: 0.55;
    filter: grayscale();
  }
`;
