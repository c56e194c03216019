import type { TemplateResult } from 'lit';
import type { Kit } from '../../../../contract/cartridge.js';
import { TICKS_PER_SECOND } from '../../../../core/rules.js';
import { times } from '../../../../core/times.js';
import { CARRIERS } from '../../rules/break/raiders.js';
import type { BreakCue, BreakState } from '../../rules/break/state.js';
import { secondsLeft } from '../../rules/break/step.js';
import { heatOf, PRIZES } from '../../rules/break/streak.js';
import { WAVES } from '../../rules/break/waves.js';
import { css, HOSTILE } from '../colours.js';
import { shipsReadout } from '../readouts.js';
import { HEAT } from './art.js';

const BANNER_TICKS = 1.6 * TICKS_PER_SECOND;
const COUNTED_SECONDS = 30;
const SPOKEN_CHAIN = 10;
/** The words that follow the first shots, by how many have been fired, until the first new thing comes. */
const LESSONS = ['', 'recoil', 'burning', 'burning'];
const STEP = 'M-2-3 2 0-2 3z';
/** A step, and then a prize: the shield, the triple shot and the explosive shot. */
const STREAK_PIPS = [
  'M0-4a4 4 0 1 0 .1 0z',
  'M-2 4-5-3-1 0 0-5 1 0 5-3 2 4z',
  'M0-5 1-2 4-3 2 0 4 3 1 2 0 5-1 2-4 3-2 0-4-3-1-2z',
].flatMap((prize) => [STEP, prize]);
const CARRIER_PIPS = times(CARRIERS, () => 'M4 0 2 4h-4l-2-4 2-4h4z');

function pips({ html }: Kit, name: string, paths: string[], lit: number, colour: number): TemplateResult {
  const pip = (path: string, at: number): TemplateResult =>
    html`<svg
      viewBox="-5 -5 10 10"
      height="1em"
      stroke=${css(colour)}
      fill=${at < lit ? css(colour) : 'none'}
    >
      <path d=${path} />
    </svg>`;
  return html`<span class="pips" role="img" aria-label=${name}>${paths.map(pip)}</span>`;
}

export function status({ lives, streak, carriersBroken }: BreakState, kit: Kit): TemplateResult[] {
  return [
    shipsReadout(kit, lives),
    pips(kit, kit.say('shotStreak', { count: streak }), STREAK_PIPS, streak, HEAT[2]),
    pips(kit, kit.say('carriers', { count: carriersBroken }), CARRIER_PIPS, carriersBroken, HOSTILE),
  ];
}

/** How far the run got. */
export const portrait = ({ carriersBroken }: BreakState, { say }: Kit): HTMLElement =>
  Object.assign(document.createElement('span'), {
    textContent: say('carriers', { count: `${carriersBroken}/${CARRIERS}` }),
  });

export function banner(state: BreakState, { say }: Pick<Kit, 'say'>): string {
  const { tick, wave, waveBeganAt, prize, raiders, carriersSent, shotsFired, outcome } = state;
  const heat = heatOf(state);
  if (outcome) return outcome === 'won' ? say('won') : '';
  if (secondsLeft(state) <= COUNTED_SECONDS) return `${secondsLeft(state)}`;
  if (raiders.some(({ body }) => body.arrives && body.kind === 'carrier'))
    return say('carrier', { count: carriersSent });
  if (wave && tick - waveBeganAt < BANNER_TICKS) return say(WAVES[wave].name);
  if (prize && tick - prize.at < BANNER_TICKS) {
    const names = Object.keys(PRIZES);
    if (prize.change === 'won') return say('prize', { prize: say(names[heat - 1]), count: heat + 1 });
    return say(prize.change, { prize: say(names[heat]) });
  }
  return !wave && LESSONS[shotsFired] ? say(LESSONS[shotsFired]) : '';
}

export function describe(cue: BreakCue, state: BreakState, kit: Pick<Kit, 'say'>): string | undefined {
  if (['wave', 'prize', 'forfeit'].includes(cue.type)) return banner(state, kit);
  if (cue.type === 'chained' && cue.chain.breaks >= SPOKEN_CHAIN)
    return kit.say('chain', { count: cue.chain.breaks, score: state.score });
}
