// The rules decide everything, and draw nothing. They also run on the score server, to check each run.
import { defineRules, TICKS_PER_SECOND } from 'arcade-elements/kit';
import { botWith } from './rules/bot.js';
import { FIRST_PACE, fly, letGo, REACH } from './rules/flight.js';
import { land } from './rules/landing.js';
import { FALL_TICKS, FULL_WIDTH, heightOf, type State, topOf } from './rules/state.js';

const SPARES = 3;
const RACE = { ticksLeft: 45 * TICKS_PER_SECOND, toLight: 12 };
const POINTS_A_SECOND_LEFT = 50;
const COUNTDOWN_SECONDS = 5;

const seconds = (ticks: number): number => Math.ceil(ticks / TICKS_PER_SECOND);

function runClock(state: State): void {
  const { race } = state;
  if (!race) return;
  const secondsLeft = --race.ticksLeft / TICKS_PER_SECOND;
  if (race.toLight === 0) {
    state.score += seconds(race.ticksLeft) * POINTS_A_SECOND_LEFT;
    state.outcome = 'won';
  } else if (secondsLeft === 0) {
    state.outcome = 'over';
  } else if (Number.isInteger(secondsLeft) && secondsLeft <= COUNTDOWN_SECONDS) {
    state.cues.push('countdown');
  }
}

export const rules = defineRules({
  tag: 'lantern-tower',
  options: {
    mode: { default: 'classic', choices: ['classic', 'midnight'] },
    gusts: { default: true },
  },
  maxInput: 1,
  medals: { classic: [400, 1200, 2500], midnight: [400, 1200, 1800] },

  create: ({ mode, gusts }) => ({
    hasGusts: gusts,
    tower: [{ x: 0, width: FULL_WIDTH, isLit: true }],
    builtAt: 0,
    crane: { x: -REACH - 1, speed: 0, heading: -1, pace: FIRST_PACE, gust: 0, turns: 0 },
    load: null,
    streak: 0,
    spares: mode === 'classic' ? SPARES : null,
    race: mode === 'midnight' ? { ...RACE } : null,
  }),

  step(state: State, input: number) {
    const { load } = state;
    if (load?.fallen && ++load.fallen > FALL_TICKS) {
      state.load = null;
      land(state, load);
    }
    if (input) letGo(state);
    fly(state);
    runClock(state);
  },

  status: (state) =>
    state.race
      ? { toLight: state.race.toLight, seconds: seconds(state.race.ticksLeft) }
      : { storeys: heightOf(state), spares: state.spares },

  // What a page reads with the element's `snapshot()`. `offset` is how far the hanging storey is from a perfect fit.
  snapshot: (state) => ({
    tick: state.tick,
    score: state.score,
    storeys: heightOf(state),
    width: topOf(state).width,
    offset: state.load?.fallen === 0 ? state.load.x - topOf(state).x : null,
  }),

  bot: botWith(3),
});
