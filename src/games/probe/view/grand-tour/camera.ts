import type { Finger } from '../../../../contract/controls.js';
import type { Vector } from '../../../../core/motion.js';
import { approach, clamp } from '../../../../kit/motion.js';
import { goalOf } from '../../rules/grand-tour/flight.js';
import { bearing, distance } from '../../rules/grand-tour/geometry.js';
import type { TourState } from '../../rules/grand-tour/state.js';
import { type Camera, polar, shown, type View } from './draw.js';

/** The shorter side of the picture, in its own units. */
const SHORT_SIDE = 420;
const CRUISING_ZOOM = 0.74;
const CALM_ZOOM = 0.9;
export const CLOSEST_ZOOM = 1.45;
const FURTHEST_FROM_PROBE = 150;

const cameras = new WeakMap<TourState, Camera>();

/** CSS pixels to one of the picture's units. */
export const scaleFor = (width: number, height: number): number => Math.min(width, height) / SHORT_SIDE;

/** From the picture's middle, in its own units. */
export const fingerOnPicture = ({ x, y, width, height }: Finger): Vector => ({
  x: (x - width / 2) / scaleFor(width, height),
  y: (y - height / 2) / scaleFor(width, height),
});

/** The scene moves it, and a finger is aimed through it. */
export function cameraOf(state: TourState): Camera {
  const camera = cameras.get(state) ?? { x: 0, y: 0, zoom: 1 };
  cameras.set(state, camera);
  return camera;
}

/** It holds a world still while the probe circles it, and otherwise looks ahead. */
export function follow({ run, state, camera }: View, seconds: number): void {
  const { host, openHoop } = state;
  const probe = shown(run, state.probe);
  const toward = (from: Vector, to: Vector, far: number): Vector =>
    polar(from, bearing(from, to), Math.min(far, distance(from, to)));
  const ahead = toward(
    { x: probe.x + 60 * state.probe.vx, y: probe.y + 60 * state.probe.vy },
    goalOf(state),
    50,
  );
  const focus = host && (openHoop && !host.instrument ? toward(host, openHoop, 45) : host);
  const target = focus ? toward(probe, focus, FURTHEST_FROM_PROBE) : ahead;
  camera.x = approach(camera.x, target.x, 2.6, seconds);
  camera.y = approach(camera.y, target.y, 2.6, seconds);
  // It closes in on a survey, and draws back to show the way out.
  const framed = host && (host.unseen ? distance(host, probe) + 52 : host.radius + 140);
  const zoom = framed ? clamp(SHORT_SIDE / 2 / framed, CRUISING_ZOOM, CLOSEST_ZOOM) : CRUISING_ZOOM;
  camera.zoom = approach(camera.zoom, run.calm ? CALM_ZOOM : zoom, 1.3, seconds);
}
