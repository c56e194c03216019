// The crane flies to and fro over the tower, and takes up a new storey where it turns.
import { sin } from 'arcade-elements/kit';
import { heightOf, type State, topOf, TURNS_TO_TIRE } from './state.js';

export const REACH = 112;
export const FIRST_PACE = 1.9;
const PACE_A_STOREY = 0.045;
/** With nothing to carry it flies this much faster. */
const HURRY = 1.7;
const AGILITY = 0.16;
const FIRST_GUSTY_STOREY = 8;

function takeUpStorey(state: State): void {
  const { crane, random } = state;
  const height = heightOf(state);
  const isGusty = state.hasGusts && height >= FIRST_GUSTY_STOREY && random.chance(0.3);
  crane.pace = (FIRST_PACE + height * PACE_A_STOREY) * random.between(0.9, 1.1);
  crane.gust = isGusty ? random.between(8, 14) : 0;
  crane.turns = 0;
  state.load = { x: crane.x, lastX: crane.x, width: topOf(state).width, isLit: false, fallen: 0 };
  if (isGusty) state.cues.push('gust');
}

export function letGo({ load, cues }: State): void {
  if (!load || load.fallen) return;
  load.fallen = 1;
  load.lastX = load.x;
  cues.push('release');
}

export function fly(state: State): void {
  const { crane } = state;
  if ((crane.x - topOf(state).x) * crane.heading > REACH) {
    crane.heading *= -1;
    if (!state.load) takeUpStorey(state);
    else if (++crane.turns === TURNS_TO_TIRE) letGo(state);
  }
  const carried = state.load?.fallen === 0 ? state.load : null;
  crane.speed += (crane.heading * crane.pace * (carried ? 1 : HURRY) - crane.speed) * AGILITY;
  crane.x += crane.speed;
  if (!carried) return;
  carried.lastX = carried.x;
  // This is the kit's `sin`. The last bits of `Math.sin` differ between browsers, which would spoil replays.
  carried.x = crane.x + crane.gust * sin(state.tick / 11);
}
