import type { GameObjRaw } from 'kaboom';
import type { Batch } from '../../../../contract/swarm.js';
import { clamp } from '../../../../kit/motion.js';
import { bearing, distance } from '../../rules/grand-tour/geometry.js';
import { STAR_FLARE } from '../art/starlight.js';
import { WAVE } from './art.js';
import { WHITE } from './colours.js';
import { ORIGIN, polar, put, shine, type View } from './draw.js';
import { globeOf } from './globes.js';
import { drawSurvey } from './worlds.js';

/** The Sun keeps to the edge of the picture and grows, until the probe is near enough for it to stand in its true place. */
export function addSun(view: View, space: GameObjRaw): void {
  const { k, run, state, camera, half } = view;
  const sun = state.worlds[state.worlds.length - 1];
  const { radius } = sun;
  /** Its size as it is shown, from 0 to 1. */
  let size = 0;

  function draw(batch: Batch): void {
    const turn = run.calm ? 0 : k.time() / 30;
    shine(batch, sun, 120 / size + 4.5 * radius, 0xff6820, 0.3 + 0.4 * size);
    shine(batch, sun, 14 / size + 1.9 * radius, 0xffb050, 1);
    for (const spin of [turn, 0.8 - turn])
      shine(batch, sun, 24 / size + 2 * radius, 0xffd8a0, 0.6 - 0.5 * size, STAR_FLARE, spin);
    if (size > 0.06) put(batch, globeOf(state.worlds, sun), sun, 1, turn, WHITE, size * 4 - 0.24);
    shine(batch, sun, 5 / size + 1.3 * radius, 0xfff0c0, 0.9 - 0.5 * size);
    shine(batch, sun, 1.075 * radius, 0xffb060, size, WAVE);
    if (size > 0.7) drawSurvey(batch, view, sun, clamp(size * 5 - 3.5));
  }

  const actor = space.add([k.pos(), k.scale(1), k.swarm(draw)]);
  actor.onUpdate(() => {
    const [angle, far] = [bearing(camera, sun), distance(camera, sun)];
    const edge =
      (0.92 * Math.min(half.x / Math.abs(Math.cos(angle)), half.y / Math.abs(Math.sin(angle)))) / camera.zoom;
    const near = edge + 0.7 * radius;
    size = clamp(near / far) ** 0.7 * clamp(1 - (far - near) / distance(ORIGIN, sun), 0.08);
    const { x, y } = polar(camera, angle, Math.min(far, edge + 0.7 * radius * size));
    actor.scaleTo(size);
    actor.moveTo(x - sun.x * size, y - sun.y * size);
  });
}
