import type { Batch } from '../../../../contract/swarm.js';
import { TURN } from '../../../../core/angles.js';
import type { Vector } from '../../../../core/motion.js';
import { approach, clamp, mix } from '../../../../kit/motion.js';
import { REACH, slotAngle } from '../../rules/grand-tour/flight.js';
import { distance } from '../../rules/grand-tour/geometry.js';
import type { World } from '../../rules/grand-tour/state.js';
import { BANDS, closenessOf, SECTORS, starsOf } from '../../rules/grand-tour/survey.js';
import { SUNWARD } from '../../rules/grand-tour/system.js';
import * as art from './art.js';
import { BAND_COLOURS, DANGER, FAINT, GOLD, WHITE } from './colours.js';
import { arc, isInView, lagOf, polar, put, shine, type View } from './draw.js';
import { climateOf, globeOf } from './globes.js';
import { sunsNearness } from './sky.js';

const SECTOR = TURN / SECTORS;
const WEDGES_A_SECTOR = 5;
const UNSEEN_TINT = 0x242c48;
const LEAST_MOON = 13;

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
    arc(batch, art.THREAD, world, radius, 0, TURN, tint, alpha * (closeness === present ? 0.5 : 0.2));
    if (closeness === present) arc(batch, art.BAND, world, radius - 14, 0, TURN, tint, 0.09);
  }
  for (const { height, closeness } of BANDS)
    put(
      batch,
      art.label(`×${closeness}`),
      polar(world, SUNWARD + Math.PI - 0.35, world.radius + height - 11),
      0.46,
      0,
      BAND_COLOURS[closeness],
      alpha * 0.85,
    );
}

function drawBelts(batch: Batch, { run, state }: View, world: World, alpha: number): void {
  const clock = state.clock + lagOf(run);
  for (const belt of world.belts) {
    const { radius, rockRadius, slots } = belt;
    const width = TURN / slots.length;
    const each = (letter: string, draw: (angle: number, slot: number) => void): void =>
      [...slots].forEach((holds, slot) => holds === letter && draw(slotAngle(belt, slot, clock), slot));
    if (slots.length > SECTORS)
      each('#', (angle) =>
        arc(batch, art.BAND, world, radius, angle - width / 2, width, DANGER, 0.3 * alpha),
      );
    if (!world.isThreaded)
      each('+', (angle) => {
        arc(batch, art.BAND, world, radius, angle - width / 2, width, GOLD, 0.25 * alpha);
        arc(batch, art.STROKE, world, radius, angle - width / 2, width, GOLD, 0.8 * alpha);
      });
    each('#', (angle, slot) =>
      put(
        batch,
        rockRadius < LEAST_MOON ? art.ICE : art.MOON,
        polar(world, angle, radius),
        rockRadius / 20,
        rockRadius < LEAST_MOON ? angle + slot : 0,
        WHITE,
        alpha,
      ),
    );
  }
}

/** A dark globe, with a wedge of colour for each sector that has been seen. */
function drawGlobe(batch: Batch, { k, run, state }: View, world: World): void {
  const { radius, seen } = world;
  const globe = globeOf(state.worlds, world);
  const { air } = climateOf(state.worlds, world);
  const light = (lights.get(world) ?? seen.map(Math.sign)).map((level, at) =>
    approach(level, Math.sign(seen[at]), 9, k.dt()),
  );
  const turn = 0.4 + (run.calm ? 0 : state.clock / 900);
  lights.set(world, light);
  put(batch, globe, world, 1, turn, UNSEEN_TINT);
  for (let wedge = 0; wedge < SECTORS * WEDGES_A_SECTOR; wedge++) {
    const place = wedge / WEDGES_A_SECTOR + SECTORS - 0.4;
    const alpha = mix(light[Math.floor(place) % SECTORS], light[Math.ceil(place) % SECTORS], place % 1);
    const angles = [wedge, wedge + 1].map((edge) => (edge * SECTOR) / WEDGES_A_SECTOR);
    const corners = (centre: Vector, far: number, turned: number): number[] =>
      [centre, centre, ...angles.map((angle) => polar(centre, angle - turned, far))].flatMap(({ x, y }) => [
        x,
        y,
      ]);
    if (alpha > 0.01)
      batch.patch(globe, corners(world, radius, 0), corners({ x: 0.5, y: 0.5 }, 0.5, turn), { alpha });
  }
  put(batch, art.SHADE, world, radius / 70, SUNWARD);
  shine(batch, world, radius * 1.075, world.unseen ? FAINT : air, 0.75, art.WAVE);
  light.forEach((level, at) =>
    shine(batch, polar(world, (at + 0.5) * SECTOR, radius), radius * 0.6, air, 0.2 * level),
  );
}

function drawWorld(batch: Batch, view: View, world: World): void {
  const { state, camera } = view;
  const { radius, instrument } = world;
  const isSun = world === state.worlds.at(-1);
  const alpha = isSun ? clamp((sunsNearness(view, world) - distance(camera, world)) / 120 + 1) : 1;
  if (!isSun)
    shine(
      batch,
      world,
      2 * (radius + REACH),
      climateOf(state.worlds, world).air,
      0.42 - (0.3 * world.unseen) / SECTORS,
    );
  drawBands(batch, view, world, alpha * (state.host === world ? 1 : 0.5));
  drawBelts(batch, view, world, alpha);
  if (!isSun) drawGlobe(batch, view, world);
  world.seen.forEach((closeness, at) =>
    arc(
      batch,
      closeness ? art.STROKE : art.THREAD,
      world,
      radius + 5,
      (at + 0.12) * SECTOR,
      0.76 * SECTOR,
      BAND_COLOURS[closeness] ?? FAINT,
      alpha * (closeness ? 0.9 : 0.4),
    ),
  );
  if (!world.unseen) drawStars(batch, world, world, radius / 70);
  else if (instrument) put(batch, art.BADGES[instrument], world);
  if (world.isThreaded) put(batch, art.label('×2'), { x: world.x, y: world.y + 0.4 * radius }, 0.7, 0, GOLD);
}

export function drawWorlds(batch: Batch, view: View): void {
  for (const world of view.state.worlds)
    if (isInView(view, world, 2 * REACH + world.radius)) drawWorld(batch, view, world);
}
