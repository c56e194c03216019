import { TURN } from '../../../../core/angles.js';
import { length, type Vector } from '../../../../core/motion.js';
import { foresee, goalOf, heightOver, trailOf } from './flight.js';
import { distance } from './geometry.js';
import { FULL_TANK, HEADING_UNIT, HEADINGS, type TourState, type World } from './state.js';
import { LOW_BATTERY } from './step.js';
import { starsOf } from './survey.js';

const THINKING_TICKS = 30;
const HORIZON_TICKS = 100;
const BURNS = [10, THINKING_TICKS];
const TICKS_A_WORLD = 900;
/** It skims until it has crashed or been held up, and then keeps higher. It keeps above tall eruptions. */
const HEIGHTS = [21, 52, 96];
const COSTS = { burnTick: 22, crash: 1e6, gap: 150 };

/** How far a place is from where the bot wants to be, so many ticks from now. */
type Miss = (place: Vector, ahead: number) => number;

const circling =
  (world: World, height: number): Miss =>
  (place) =>
    Math.abs(heightOver(world, place) - height);

function aimOf(state: TourState, ticksAt: Map<World, number>, crashes: number): Miss {
  const { probe, worlds, openHoop, rocks, stop, battery } = state;
  const goal = goalOf(state);
  const wanted = worlds.find(
    (world) =>
      world.stop === stop &&
      (stop < goal.stop || (world.unseen && battery > LOW_BATTERY)) &&
      heightOver(world, probe) < 330 &&
      (world.unseen ||
        (!crashes &&
          battery > 2 * LOW_BATTERY &&
          starsOf(world) < 3 &&
          (ticksAt.get(world) ?? 0) < TICKS_A_WORLD)),
  );
  if (wanted) {
    const ticks = ticksAt.get(wanted) ?? 0;
    ticksAt.set(wanted, ticks + THINKING_TICKS);
    const hasPlumes = wanted.belts.filter(({ kind }) => kind === 'eruptions').length > 1;
    const caution = Math.min(2, crashes + Number(hasPlumes) + Math.floor(ticks / TICKS_A_WORLD));
    return circling(wanted, wanted === goal ? goal.safeHeight : HEIGHTS[caution]);
  }
  const comet = rocks.find((rock) => rock.isComet && distance(rock, probe) < 300);
  if (comet && state.fuel < 0.9 * FULL_TANK && !state.host)
    return ({ x, y }, ahead) =>
      length(comet.x + comet.vx * (ahead - 80) - x, comet.y + comet.vy * (ahead - 80) - y);
  const toCome = trailOf(state).filter((mote) => distance(mote, goal) < distance(probe, goal));
  if (openHoop && distance(openHoop, probe) < 400) return (place) => distance(place, openHoop);
  if (toCome.length < 2) return circling(goal, goal.stop > stop ? 95 : 0);
  const lag = distance(toCome[0], probe) / 2.4;
  return (place, ahead) =>
    distance(place, toCome[Math.max(0, Math.round((ahead - lag) / 23))] ?? toCome.at(-1));
}

/** It tries a few burns on the forecast, and makes the best. */
export function bot(state: TourState): () => number {
  const ticksAt = new Map<World, number>();
  let [input, burnEnds, thinksAt, crashes] = [0, 0, 0, 0];

  function think(): void {
    const miss = aimOf(state, ticksAt, crashes);
    let least = Infinity;
    function consider(heading: number, burnTicks: number): void {
      let cost = burnTicks * COSTS.burnTick;
      const add = (place: Vector, ahead: number, contact?: string): unknown =>
        (cost += miss(place, ahead) - (contact === 'gap' && !state.host?.isThreaded ? COSTS.gap : 0));
      const crashTick = foresee(state, HORIZON_TICKS, add, (heading * TURN) / HEADINGS, burnTicks);
      if (crashTick) cost += COSTS.crash / crashTick;
      if (cost >= least) return;
      least = cost;
      input = (heading + 1) * HEADING_UNIT;
      burnEnds = state.tick + burnTicks;
    }
    consider(0, 0);
    for (let heading = 0; heading < HEADINGS; heading += 3)
      for (const ticks of BURNS) consider(heading, ticks);
    thinksAt = state.tick + THINKING_TICKS;
  }

  return () => {
    if (state.cues.some(({ type }) => type === 'crashed' || type === 'warned')) crashes++;
    if (state.tick >= thinksAt) think();
    return state.tick < burnEnds ? input : 0;
  };
}
