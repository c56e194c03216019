import type { TemplateResult } from 'lit';
import type { Kit } from '../../../../contract/cartridge.js';
import { TICKS_PER_SECOND } from '../../../../core/rules.js';
import { times } from '../../../../core/times.js';
import { heatOf, LONGEST_STREAK } from '../../rules/break/chains.js';
import { CARRIERS } from '../../rules/break/raiders.js';
import type { BreakCue, BreakState } from '../../rules/break/state.js';
import { secondsLeft } from '../../rules/break/step.js';
import { WAVES } from '../../rules/break/waves.js';
import { css, HOSTILE } from '../colours.js';
import { shipsReadout } from '../readouts.js';
import { lettering } from '../lettering.js';
import { HEAT } from './art.js';

const BANNER_TICKS = 1.6 * TICKS_PER_SECOND;
const COUNTED_SECONDS = 20;
const SPOKEN_CHAIN = 10;

function pips({ html }: Kit, path: string, count: number, lit: number, colour: number): TemplateResult[] {
  return times(
    count,
    (at) =>
      html`<svg
        viewBox="-5 -5 10 10"
        height="0.9em"
        stroke=${css(colour)}
        fill=${at < lit ? css(colour) : 'none'}
      >
        <path d=${path} />
      </svg>`,
  );
}

export function status(state: BreakState, kit: Kit): TemplateResult {
  const { html, say } = kit;
  const { lives, streak, carriersBroken } = state;
  const heat = heatOf(state);

  return html`${shipsReadout(kit, lives)}<span role="img" aria-label=${say('streak', { count: streak })}
      >${lettering(`×${2 ** heat}`, kit)}${pips(kit, 'M-3-4 3 0-3 4z', LONGEST_STREAK, streak, HEAT[heat])}</span
    ><span role="img" aria-label=${say('carriers', { count: carriersBroken })}
      >${pips(kit, 'M4 0 2 4h-4l-2-4 2-4h4z', CARRIERS, carriersBroken, HOSTILE)}</span
    >`;
}

export function banner(state: BreakState, { say }: Pick<Kit, 'say'>): string {
  const { tick, wave, waveBeganAt, raiders, carriersSent, outcome } = state;
  if (outcome) return '';
  if (secondsLeft(state) <= COUNTED_SECONDS) return `${secondsLeft(state)}`;
  if (raiders.some(({ body }) => body.arrives && body.kind === 'carrier'))
    return say('carrier', { count: carriersSent });
  return wave && tick - waveBeganAt < BANNER_TICKS ? say(WAVES[wave].name) : '';
}

export function describe(cue: BreakCue, state: BreakState, kit: Pick<Kit, 'say'>): string | undefined {
  if (cue.type === 'wave') return banner(state, kit);
  if (cue.type === 'chained' && cue.chain.breaks >= SPOKEN_CHAIN)
    return kit.say('chain', { count: cue.chain.breaks, score: state.score });
}
