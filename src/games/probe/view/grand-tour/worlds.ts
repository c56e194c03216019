import type { Batch } from '../../../../contract/swarm.js';
import { TURN } from '../../../../core/angles.js';
import type { Vector } from '../../../../core/motion.js';
import { approach } from '../../../../kit/motion.js';
import { REACH } from '../../rules/grand-tour/flight.js';
import type { World } from '../../rules/grand-tour/state.js';
import { BANDS, closenessOf, SECTORS, starsOf } from '../../rules/grand-tour/survey.js';
import { SUNWARD } from '../../rules/grand-tour/system.js';
import { label } from '../art/label.js';
import * as art from './art.js';
import { BAND_COLOURS, CHARGE, FAINT, GOLD, NIGHT, WHITE } from './colours.js';
import { arc, isInView, polar, put, shine, type View } from './draw.js';
import { climateOf, globeOf } from './globes.js';
import { drawBelts } from './hazards.js';

const SECTOR = TURN / SECTORS;

/** How brightly each sector is shown, which follows the survey a moment late. */
const lights = new WeakMap<World, number[]>();

export function drawStars(batch: Batch, world: World, { x, y }: Vector, scale: number): void {
  for (const at of [0, 1, 2])
    put(
      batch,
      art.STAR,
      { x: x + (at - 1) * 19 * scale, y },
      scale,
      0,
      at < starsOf(world) ? GOLD : 0x7880a8,
    );
}

function drawBands(batch: Batch, { state }: View, world: World, alpha: number): void {
  const present = state.host === world && closenessOf(world, state);
  for (const { height, closeness } of BANDS) {
    const [radius, tint] = [world.radius + height, BAND_COLOURS[closeness]];
    arc(
      batch,
      art.THREAD,
      world,
      radius,
      0,
      TURN,
      tint,
      alpha * (closeness === present ? 0.35 : world.stop < 2 ? 0.13 : 0.06),
    );
    if (present) arc(batch, art.BAND, world, radius - 14, 0, TURN, tint, closeness === present ? 0.16 : 0.04);
  }
  // Only the first two worlds name their bands, and never where the probe is flying.
  for (const { height, closeness } of BANDS)
    if (present && closeness !== present && world.stop < 2)
      put(
        batch,
        label(`×${closeness}`),
        polar(world, SUNWARD + Math.PI + 0.2, world.radius + height - 11),
        0.56,
        0,
        BAND_COLOURS[closeness],
        0.8,
      );
}

/** A globe, with a soft shadow over each sector that hasn't been seen. */
function drawGlobe(batch: Batch, { k, run, state }: View, world: World): void {
  const { radius, seen } = world;
  const globe = globeOf(state.worlds, world);
  const { air } = climateOf(state.worlds, world);
  const light = (lights.get(world) ?? seen.map(Math.sign)).map((level, at) =>
    approach(level, Math.sign(seen[at]), 7, k.dt()),
  );
  const turn = 0.4 + (run.calm ? 0 : state.clock / 1500);
  lights.set(world, light);
  put(batch, globe, world, 1, turn);
  light.forEach(
    (level, at) =>
      level < 0.99 && put(batch, art.DUSK, world, radius / 70, (at + 0.5) * SECTOR, WHITE, 1 - level),
  );
  shine(batch, world, radius, FAINT, 0.16, globe, turn);
  put(batch, art.SHADE, world, radius / 70, SUNWARD);
  shine(batch, world, radius * 1.075, world.unseen ? FAINT : air, 0.5, art.WAVE);
  light.forEach((level, at) =>
    shine(batch, polar(world, (at + 0.5) * SECTOR, radius), radius * 0.45, air, 0.12 * level),
  );
}

/** All that is drawn round a globe: the bands of closeness, the belts, and how well each sector has been seen. */
export function drawSurvey(batch: Batch, view: View, world: World, alpha = 1): void {
  const { k, run, state } = view;
  const { radius, instrument, find } = world;
  drawBands(batch, view, world, alpha * (state.host === world ? 1 : 0.4));
  world.seen.forEach((closeness, at) =>
    arc(
      batch,
      closeness > 2 ? art.STROKE : art.THREAD,
      world,
      radius + 4,
      (at + 0.03) * SECTOR,
      0.94 * SECTOR,
      BAND_COLOURS[closeness] ?? FAINT,
      alpha * (closeness ? 0.9 : 0.3),
      false,
    ),
  );
  drawBelts(batch, view, world, alpha);
  const present = state.host === world && closenessOf(world, state);
  if (!world.unseen) {
    put(batch, art.GLOW, world, 0.9, 0, NIGHT);
    drawStars(batch, world, world, Math.min(1, radius / 70));
  } else if (instrument) put(batch, art.BADGES[instrument], world);
  else if (present)
    put(
      batch,
      label(`×${present * (world.isThreaded ? 2 : 1)}`),
      world,
      0.55 + present / 20,
      0,
      BAND_COLOURS[present],
    );
  if (!find || find.isTaken) return;
  shine(batch, find, 30 + 6 * Math.sin(k.time() * 4), CHARGE, 0.5);
  put(batch, art.findOf(run.own), find, 0.62);
}

/** All but the Sun. */
export function drawWorlds(batch: Batch, view: View): void {
  const { worlds } = view.state;
  for (const world of worlds.slice(0, -1)) {
    if (!isInView(view, world, 2 * REACH + world.radius)) continue;
    shine(
      batch,
      world,
      3.4 * world.radius,
      climateOf(worlds, world).air,
      0.6 - (0.45 * world.unseen) / SECTORS,
    );
    drawGlobe(batch, view, world);
    drawSurvey(batch, view, world);
  }
}
