import { length } from '../../../core/motion.js';
import type { OwnPicture } from '../../../contract/own-art.js';
import type { Rock } from '../rules/state.js';
import type { Batch } from '../../../contract/swarm.js';
import { mix } from '../../../kit/motion.js';
import { FROSTED, GLEAM, HAIRLINE, PLAIN, SUNWARD } from './art/space.js';

/** The top of a rock is its outline at this size, moved toward the light. */
const PLATEAU = 0.6;
const SHADE = [26, 40, 130];
const LIGHT = [225, 255, 255];
/** The rim's colours: toward the Sun, and away from it, where the Milky Way lights it. */
const [SUNLIT, SKYLIT] = [0xd8f8ff, 0x9078f0];
const [SUN_X, SUN_Y] = [Math.cos(SUNWARD), Math.sin(SUNWARD)];

const THORNS = { thorns: 0xff3b55 };

const points = new Float64Array(8);
const places = new Float64Array(8);

function tintOf(light: number): number {
  return (
    (mix(SHADE[0], LIGHT[0], light) << 16) |
    (mix(SHADE[1], LIGHT[1], light) << 8) |
    mix(SHADE[2], LIGHT[2], light)
  );
}

/** A host's picture in place of a rock. It is painted at the next power of two, since a rock grows as it nears. */
export function drawOwnRock(batch: Batch, { radius, depth }: Rock, angle: number, hazard: OwnPicture): void {
  const size = 2 ** Math.ceil(Math.log2(2 * radius));
  const tint = 0x010101 * Math.round(mix(215, 255, depth));
  batch.sprite(hazard.sprite(size, THORNS), 0, 0, { angle, scale: (2 * radius) / size, tint });
}

/** Draws a rock round the origin, as facets of ice with a rim that the Sun lights, brighter the nearer it is. */
export function drawRock(batch: Batch, rock: Rock, angle: number, textured: boolean): void {
  const { corners, radius, depth, farRadius } = rock;
  const cos = Math.cos(angle) * radius;
  const sin = Math.sin(angle) * radius;
  const brightness = 0.85 + 0.15 * depth;
  const surface = textured ? FROSTED : PLAIN;
  // Each rock has its own part of the one texture, and small ones a small part, so that cracks keep their size.
  const patch = 0.2 + farRadius / 150;
  const [u, v] = [
    0.5 + (0.5 - patch) * Math.sin(farRadius * 40),
    0.5 + (0.5 - patch) * Math.cos(farRadius * 70),
  ];
  const shiftX = ((SUN_X * cos + SUN_Y * sin) / radius) * 0.08;
  const shiftY = ((SUN_Y * cos - SUN_X * sin) / radius) * 0.08;

  function setCorner(slot: number, at: number, size: number): void {
    const localX = corners[at] * size + (size < 1 ? shiftX : 0);
    const localY = corners[at + 1] * size + (size < 1 ? shiftY : 0);
    points[slot] = localX * cos - localY * sin;
    points[slot + 1] = localX * sin + localY * cos;
    places[slot] = u + localX * patch;
    places[slot + 1] = v + localY * patch;
  }

  for (let at = 0, last = corners.length - 2; at < corners.length; last = at, at += 2) {
    setCorner(0, last, 1);
    setCorner(2, at, 1);
    setCorner(4, at, PLATEAU);
    setCorner(6, last, PLATEAU);
    const fromX = points[0];
    const fromY = points[1];
    const toX = points[2];
    const toY = points[3];
    const side = length(toX - fromX, toY - fromY);
    const outX = (toY - fromY) / side;
    const outY = (fromX - toX) / side;
    const facing = outX * SUN_X + outY * SUN_Y;
    const rim = { tint: facing > -0.2 ? SUNLIT : SKYLIT, alpha: brightness * (0.5 + 0.5 * Math.abs(facing)) };
    batch.line(GLEAM, fromX, fromY, toX, toY, rim);
    batch.patch(surface, points, places, { tint: tintOf(brightness * (0.52 + 0.48 * facing)) });
    setCorner(0, at, 0);
    setCorner(2, at, 0);
    batch.patch(surface, points, places, { tint: tintOf(brightness * (0.5 + 0.14 * facing)) });
    batch.line(HAIRLINE, fromX, fromY, toX, toY, rim);
  }
}
