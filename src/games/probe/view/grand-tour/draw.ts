import type { RunView } from '../../../../contract/cartridge.js';
import type { Kaboom } from '../../../../contract/kaboom.js';
import type { Sprite } from '../../../../contract/sprite.js';
import type { Batch } from '../../../../contract/swarm.js';
import type { Mover, Vector } from '../../../../core/motion.js';
import type { TourState } from '../../rules/grand-tour/state.js';
import { CONE, GLOW } from './art.js';

export type Run = RunView<TourState>;

/** The middle of the picture, in space, and the picture's units to one of space. */
export interface Camera extends Vector {
  zoom: number;
}

/** What every part of the picture is drawn from. `half` is half the picture's size, in its own units. */
export interface View {
  k: Kaboom;
  run: Run;
  state: TourState;
  camera: Camera;
  half: Vector;
}

export const ORIGIN = { x: 0, y: 0 };
/** How far a chord may lie inside its arc. */
const ARC_SAG = 0.25;
const corners = new Float64Array(8);

export const polar = ({ x, y }: Vector, angle: number, far: number): Vector => ({
  x: x + Math.cos(angle) * far,
  y: y + Math.sin(angle) * far,
});

/** The ticks from the state to the moment shown. */
export const lagOf = ({ state, blend }: Run): number => (state.held || state.outcome ? 0 : blend - 1);

export const shown = (run: Run, { x, y, vx, vy }: Mover): Vector => ({
  x: x + vx * lagOf(run),
  y: y + vy * lagOf(run),
});

export const isInView = ({ camera, half }: View, { x, y }: Vector, margin: number): boolean =>
  Math.abs(x - camera.x) < half.x / camera.zoom + margin &&
  Math.abs(y - camera.y) < half.y / camera.zoom + margin;

export const put = (
  batch: Batch,
  picture: Sprite,
  { x, y }: Vector,
  scale = 1,
  angle = 0,
  tint?: number,
  alpha?: number,
): void => batch.sprite(picture, x, y, { scale, angle, tint, alpha });

export const shine = (
  batch: Batch,
  { x, y }: Vector,
  radius: number,
  tint: number,
  alpha: number,
  picture = GLOW,
  angle = 0,
): void =>
  batch.sprite(picture, x, y, { scale: (2 * radius) / picture.width, tint, alpha, angle, glow: true });

export const streak = (
  batch: Batch,
  line: Sprite,
  from: Vector,
  to: Vector,
  tint: number,
  alpha: number,
): void => batch.line(line, from.x, from.y, to.x, to.y, { tint, alpha, glow: true });

/** Bends a line round a centre, from an angle and through `sweep`. */
export function arc(
  batch: Batch,
  line: Sprite,
  centre: Vector,
  radius: number,
  from: number,
  sweep: number,
  tint: number,
  alpha: number,
  glow = true,
): void {
  const steps = Math.ceil(sweep * Math.sqrt(radius / (8 * ARC_SAG)));
  const look = { tint, alpha, glow };
  for (let step = 0; step <= steps; step++) {
    const angle = from + (sweep * step) / steps;
    corners.copyWithin(0, 4);
    for (const side of [0, 1]) {
      const far = radius + (side - 0.5) * line.height;
      corners[4 + 2 * side] = centre.x + Math.cos(angle) * far;
      corners[5 + 2 * side] = centre.y + Math.sin(angle) * far;
    }
    if (step) batch.slice(line, 0.5, 0.5, corners, look);
  }
}

/** Light that spreads from a place. */
export function drawCone(
  batch: Batch,
  from: Vector,
  angle: number,
  far: number,
  width: number,
  tint: number,
  alpha = 1,
): void {
  const { x, y } = polar(from, angle, far / 2);
  batch.sprite(CONE, x, y, { angle, scale: far / 100, scaleY: width / 100, tint, alpha, glow: true });
}
