import type { Batch } from '../../../../contract/swarm.js';
import { TURN } from '../../../../core/angles.js';
import type { Vector } from '../../../../core/motion.js';
import { approach, mix } from '../../../../kit/motion.js';
import { REACH } from '../../rules/grand-tour/flight.js';
import { bearing } from '../../rules/grand-tour/geometry.js';
import type { World } from '../../rules/grand-tour/state.js';
import { BANDS, closenessOf, SECTORS, starsOf } from '../../rules/grand-tour/survey.js';
import { SUNWARD } from '../../rules/grand-tour/system.js';
import * as art from './art.js';
import { BAND_COLOURS, FAINT, GOLD } from './colours.js';
import { arc, isInView, polar, put, shine, type View } from './draw.js';
import { climateOf, globeOf } from './globes.js';
import { drawBelts } from './hazards.js';

const SECTOR = TURN / SECTORS;
const WEDGES_A_SECTOR = 5;
const UNSEEN_TINT = 0x242c48;
const WEDGE = SECTOR / WEDGES_A_SECTOR;
const MIDDLE = { x: 0.5, y: 0.5 };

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
      at < starsOf(world) ? GOLD : 0x404868,
    );
}

function drawBands(batch: Batch, { state }: View, world: World, alpha: number): void {
  const present = state.host === world && closenessOf(world, state);
  for (const { height, closeness } of BANDS) {
    const [radius, tint] = [world.radius + height, BAND_COLOURS[closeness]];
    arc(batch, art.THREAD, world, radius, 0, TURN, tint, alpha * (closeness === present ? 0.5 : 0.13));
    if (closeness === present) arc(batch, art.BAND, world, radius - 14, 0, TURN, tint, 0.09);
  }
  // The first two worlds name every band. After them only the present one is named.
  for (const { height, closeness } of BANDS)
    if (closeness === present || (present && world.stop < 2))
      put(
        batch,
        art.label(`×${closeness}`),
        polar(world, SUNWARD + Math.PI + 0.2, world.radius + height - 9),
        closeness === present ? 0.56 : 0.42,
        0,
        BAND_COLOURS[closeness],
        alpha * 0.85,
      );
}

/** A dark globe, with a wedge of colour for each sector that has been seen. */
function drawGlobe(batch: Batch, { k, run, state }: View, world: World): void {
  const { radius, seen } = world;
  const globe = globeOf(state.worlds, world);
  const { air } = climateOf(state.worlds, world);
  const light = (lights.get(world) ?? seen.map(Math.sign)).map((level, at) =>
    approach(level, Math.sign(seen[at]), 9, k.dt()),
  );
  const turn = 0.4 + (run.calm ? 0 : state.clock / 1500);
  lights.set(world, light);
  put(batch, globe, world, 1, turn, UNSEEN_TINT);
  for (let wedge = 0; wedge < SECTORS * WEDGES_A_SECTOR; wedge++) {
    const place = wedge / WEDGES_A_SECTOR + SECTORS - 0.4;
    const alpha = mix(light[Math.floor(place) % SECTORS], light[Math.ceil(place) % SECTORS], place % 1);
    const corners = (centre: Vector, far: number, turned: number): number[] => {
      const from = polar(centre, wedge * WEDGE - turned, far);
      const to = polar(centre, (wedge + 1) * WEDGE - turned, far);
      return [centre.x, centre.y, centre.x, centre.y, from.x, from.y, to.x, to.y];
    };
    if (alpha > 0.01) batch.patch(globe, corners(world, radius, 0), corners(MIDDLE, 0.5, turn), { alpha });
  }
  put(batch, art.SHADE, world, radius / 70, SUNWARD);
  shine(batch, world, radius * 1.075, world.unseen ? FAINT : air, 0.5, art.WAVE);
  light.forEach((level, at) =>
    shine(batch, polar(world, (at + 0.5) * SECTOR, radius), radius * 0.45, air, 0.12 * level),
  );
}

/** All that is drawn round a globe: the bands of closeness, the belts, and how well each sector has been seen. */
export function drawSurvey(batch: Batch, view: View, world: World, alpha = 1): void {
  const { k, state } = view;
  const { radius, instrument, find } = world;
  drawBands(batch, view, world, alpha * (state.host === world ? 1 : 0.4));
  world.seen.forEach((closeness, at) =>
    arc(
      batch,
      closeness ? art.STROKE : art.THREAD,
      world,
      radius + 4,
      (at + 0.12) * SECTOR,
      0.76 * SECTOR,
      BAND_COLOURS[closeness] ?? FAINT,
      alpha * (closeness ? 1 : 0.5),
      false,
    ),
  );
  drawBelts(batch, view, world, alpha);
  if (!world.unseen)
    drawStars(batch, world, { x: world.x, y: world.y + 0.62 * radius }, Math.min(1, radius / 90));
  else if (instrument) put(batch, art.BADGES[instrument], world);
  if (world.isThreaded) put(batch, art.label('×2'), { x: world.x, y: world.y - 0.65 * radius }, 0.6, 0, GOLD);
  if (!find) return;
  if (find.isTaken)
    return put(batch, art.BADGES[find.kind], polar(world, bearing(world, find), 0.4 * radius), 0.7);
  shine(batch, find, 30 + 6 * Math.sin(k.time() * 4), GOLD, 0.5);
  put(batch, art.UNKNOWN, find, 0.6);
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
