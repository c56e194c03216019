import type { OwnArt } from '../../../../contract/own-art.js';
import type { Sprite } from '../../../../contract/sprite.js';
import type { Batch } from '../../../../contract/swarm.js';
import { TURN } from '../../../../core/angles.js';
import type { Vector } from '../../../../core/motion.js';
import { clamp, mix, smooth } from '../../../../kit/motion.js';
import { slotAngle } from '../../rules/grand-tour/flight.js';
import type { World } from '../../rules/grand-tour/state.js';
import { clouds, computed, type Computed } from '../art/noise.js';
import * as art from './art.js';
import { DANGER, GOLD, WHITE } from './colours.js';
import { arc, lagOf, polar, put, shine, type View } from './draw.js';
import { climateOf } from './globes.js';

/** A body's radius to the probe, where its sprite is 64 wide. */
const BODY_RADIUS = 20;
const EMBER = [255, 52, 72];

/** A dark body with the Sun on one side, red-hot cracks and a red corona. `rough` is how far it is from round. */
const body = (shift: number, rough: number): Computed =>
  computed(64, 128, (x, y) => {
    const [far, angle] = [Math.hypot(x, y), Math.atan2(y, x)];
    const ragged = (detail: number): number =>
      clouds(detail * Math.cos(angle) + shift, detail * Math.sin(angle)) - 0.5;
    const depth = far / (0.66 + rough * ragged(1.7));
    const ground = clouds(3 * x + shift, 3 * y);
    const light = clamp(
      0.3 + 0.75 * x + 0.5 * y + 3.5 * (ground - clouds(3 * x + shift + 0.12, 3 * y + 0.08)),
    );
    const heat =
      depth > 1
        ? 1
        : Math.max(
            smooth(depth * 3.2 - 2.3) * clamp(0.75 - 0.6 * x - 0.4 * y + 4 * (depth - 1) ** 3),
            rough * smooth(1 - 28 * Math.abs(ground - 0.5)),
          );
    const corona = clamp(1.55 - depth * 1.05 + 0.7 * ragged(9)) * smooth(5 - 5 * far);
    return (channel) =>
      channel < 3
        ? mix(22 + light * [200, 170, 175][channel], EMBER[channel], heat)
        : 255 * Math.max(corona, clamp(25 - 24 * depth));
  });

export const ROCKS = [body(3, 0.8), body(17, 0.9), body(40, 0.8)];
export const MOON = body(9, 0);

/** The host's picture for all rocks and moons, with thorns that reach a little beyond `BODY_RADIUS`. */
export const hazardOf = ({ hazard }: OwnArt): Sprite | undefined => hazard?.sprite(48, { thorns: DANGER });

/** `variety` is any number that stays the same for one rock. */
export function drawRock(
  batch: Batch,
  own: OwnArt,
  place: Vector,
  radius: number,
  variety: number,
  alpha = 1,
): void {
  put(
    batch,
    hazardOf(own) ?? ROCKS[Math.floor(variety) % ROCKS.length],
    place,
    radius / BODY_RADIUS,
    0.6 * Math.sin(variety * 9),
    WHITE,
    alpha,
  );
}

/** A fountain of fire that rises through a place, from a cone if that is on the ground. */
function drawEruption(batch: Batch, place: Vector, up: number, clock: number, hasCone: boolean): void {
  put(batch, art.GLOW, place, 0.5, 0, 0xc01030);
  for (let at = 0; at < 22; at++) {
    const share = (clock / 40 + at * 0.618) % 1;
    const ember = polar(polar(place, up, 22 * share - 8), up + TURN / 4, (3 + 9 * share) * Math.sin(at * 5));
    shine(batch, ember, at % 2 ? 3.5 : 11, at % 2 ? 0xffc080 : 0xff2830, 0.9 * Math.sin(share * Math.PI));
  }
  shine(batch, place, 14, DANGER, 0.7, art.WAVE);
  if (hasCone) put(batch, art.VOLCANO, place, 1, up);
}

export function drawBelts(batch: Batch, { run, state }: View, world: World, alpha: number): void {
  const clock = state.clock + lagOf(run);
  for (const belt of world.belts) {
    const { kind, radius, rockRadius, slots } = belt;
    const width = TURN / slots.length;
    const each = (letter: string, draw: (angle: number, slot: number) => void): void =>
      [...slots].forEach((holds, slot) => holds === letter && draw(slotAngle(belt, slot, clock), slot));
    if (!world.isThreaded)
      each('+', (angle) => {
        arc(batch, art.BAND, world, radius, angle - width / 2, width, GOLD, 0.3 * alpha);
        arc(batch, art.THREAD, world, radius, angle - width / 2, width, GOLD, alpha);
      });
    if (kind === 'ring') {
      arc(batch, art.DUST, world, radius, 0, TURN, climateOf(state.worlds, world).air, 0.25 * alpha);
      each('#', (angle) =>
        arc(batch, art.DUST, world, radius, angle - width / 2, width, DANGER, 0.8 * alpha, false),
      );
    }
    each('#', (angle, slot) => {
      const place = polar(world, angle, radius);
      if (kind === 'moons') return put(batch, hazardOf(run.own) ?? MOON, place, rockRadius / BODY_RADIUS);
      if (kind === 'ring')
        return drawRock(
          batch,
          run.own,
          place,
          rockRadius * (0.75 + 0.25 * Math.sin(slot * 2.4)),
          slot,
          alpha,
        );
      drawEruption(batch, place, angle, clock + radius, radius - world.radius < rockRadius);
    });
  }
}
