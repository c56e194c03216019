import { bringArrivals, demonsIn } from './arrivals.js';
import { stalk } from './jaguar.js';
import { steer } from './lead.js';
import { advance, LENGTH, loseLife, regrow } from './serpent.js';
import { type EclipseState, idleHead, STEER, thingOf } from './state.js';
import { SUN_TICKS, SUNS } from './suns.js';
import { dance, isHunting, landAndLeave } from './things.js';

/** This many demons put out the sun, unless one is offered up in time. If as many are left, the count starts again. */
export const ECLIPSE = { demons: 13, ticks: 420 };
const BEATS_A_DANCE_STEP = 3;

function pounce(state: EclipseState): void {
  const jaguar = thingOf(state, 'jaguar');
  state.pounceAt = 0;
  if (!jaguar) return;
  state.cues.push({ type: 'mauled', ...idleHead(state) });
  jaguar.leavesAt = state.clock;
  state.multiplier = 1;
  state.growth = 0;
  state.body.splice(LENGTH.least);
  regrow(state);
}

function darken(state: EclipseState): void {
  if (!state.eclipseAt && demonsIn(state) >= ECLIPSE.demons) {
    state.eclipseAt = state.clock + ECLIPSE.ticks;
    state.cues.push({ type: 'darkened' });
  } else if (state.clock === state.eclipseAt) {
    state.eclipseAt = 0;
    state.eclipsedAt = state.clock;
    state.cues.push({ type: 'eclipsed' });
    loseLife(state);
    // The hunters are sated. The rest stay, so the next eclipse comes sooner.
    if (!state.outcome) state.things = state.things.filter((thing) => !isHunting(state, thing));
  }
}

function dawn(state: EclipseState): void {
  if (state.sun === SUNS.length - 1) state.outcome = 'won';
  else state.sun++;
  state.cues.push({ type: 'dawned' });
}

export function step(state: EclipseState, input: number): void {
  // Whichever way the first steer points, it closes the ring that the serpent lies in.
  if (!state.clock && !input) return;
  if (input) steer(state, input - STEER);
  if (state.held) return void state.held--;

  const clock = ++state.clock;
  const { beat } = SUNS[state.sun];
  landAndLeave(state);
  if (state.rings) bringArrivals(state);
  if (clock % (BEATS_A_DANCE_STEP * beat) === 0) dance(state);
  if (clock % beat === 0) stalk(state);
  if (clock === state.pounceAt) pounce(state);

  if (state.stride.ticksLeft) state.stride.ticksLeft--;
  else if (state.pause) state.pause--;
  if (!state.stride.ticksLeft && !state.pause) advance(state);
  if (!state.outcome) darken(state);
  if (!state.outcome && clock % SUN_TICKS === 0) dawn(state);
}
