import { TURN } from '../../../../core/angles.js';
import { AIR, heightOver, REACH } from './flight.js';
import { bearing, wrap } from './geometry.js';
import { FULL_BATTERY, type TourState, type World } from './state.js';

export const SECTORS = 24;
/** From the lowest. Each reaches up to its `height`. */
export const BANDS = [
  { height: AIR, closeness: 5 },
  { height: 54, closeness: 3 },
  { height: 84, closeness: 2 },
  { height: REACH, closeness: 1 },
];
/** The sums of its sectors' closeness that earn a world its second and third star. */
const STAR_SUMS = [60, 96];
const SECTOR_POINTS = 10;
const SECTOR_CHARGE = 66;
const SURVEYED_BEAT_TICKS = 6;

export const closenessOf = (world: World, { probe }: TourState): number =>
  BANDS.find(({ height }) => heightOver(world, probe) < height)?.closeness ?? 0;

/** One for a whole survey, and up to two more for a close one. */
export function starsOf({ seen, unseen }: World): number {
  const sum = seen.reduce((total, closeness) => total + closeness);
  return unseen ? 0 : 1 + STAR_SUMS.filter((least) => sum >= least).length;
}

function finish(state: TourState, world: World): void {
  const { instrument } = world;
  state.held = SURVEYED_BEAT_TICKS;
  state.cues.push({ type: 'surveyed', world });
  if (!instrument) return;
  state.instruments.push(instrument);
  state.news = { word: instrument, at: state.tick };
  if (instrument === 'sparePanel') state.panels++;
}

/** A sector pays only for what it adds to its best so far, and charges the battery only once. */
function scan(state: TourState, world: World, sector: number, closeness: number): void {
  const { seen, paid } = world;
  const data = closeness * (world.isThreaded ? 2 : 1);
  if (data <= paid[sector] && closeness <= seen[sector]) return;
  const [isNew, stars] = [!seen[sector], starsOf(world)];
  state.score += Math.max(0, data - paid[sector]) * SECTOR_POINTS * state.chain;
  paid[sector] = Math.max(paid[sector], data);
  seen[sector] = Math.max(seen[sector], closeness);
  state.cues.push({ type: 'scanned', closeness });
  if (starsOf(world) > stars) state.cues.push({ type: 'starred', world });
  if (!isNew) return;
  state.battery = Math.min(FULL_BATTERY, state.battery + SECTOR_CHARGE);
  if (--world.unseen % (SECTORS / 4) === 0) state.cues.push({ type: 'quarter', world });
  if (!world.unseen) finish(state, world);
}

/** Scans the sector under the probe, and with the wide lens its neighbours too. */
export function survey(state: TourState, world: World): void {
  const closeness = closenessOf(world, state);
  const under = Math.floor((bearing(world, state.probe) / TURN) * SECTORS);
  const spread = state.instruments.includes('lens') ? 1 : 0;
  for (let sector = under - spread; sector <= under + spread; sector++)
    scan(state, world, wrap(sector, SECTORS), closeness);
}
