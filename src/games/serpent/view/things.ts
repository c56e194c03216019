import type { GameObjRaw } from 'kaboom';
import type { RunView } from '../../../contract/cartridge.js';
import type { Kaboom } from '../../../contract/kaboom.js';
import type { Batch } from '../../../contract/swarm.js';
import { actorsFor } from '../../../kit/actors.js';
import { clamp, overshoot, smooth, ticksAhead } from '../../../kit/motion.js';
import { isArmed, LIFETIME_TICKS, WARNING_TICKS } from '../rules/obstacles.js';
import type { Item, Obstacle, SerpentState } from '../rules/state.js';
import { itemOf, ITEMS, MARKER, spikesOf } from './art/classic.js';
import { HALO, SPARK, WARNING } from './art/shared.js';
import type { Camera } from './camera.js';
import { LAYER } from './layers.js';

const MARKER_INSET_CELLS = 1.2;

type Run = RunView<SerpentState>;

const beatOf = (k: Kaboom, { x, y }: Item): number => Math.sin(k.time() * 4 + x + y);

function sizeOf(run: Run, { laidAt }: Item): number {
  return laidAt ? overshoot((run.state.tick + 1 + ticksAhead(run) - laidAt) / 16) : 1;
}

/** It never sinks out of sight while it can still hurt. */
function heightOf(run: Run, obstacle: Obstacle): number {
  const age = obstacle.age + run.blend;
  return Math.min(
    0.4 + 0.6 * overshoot((age - WARNING_TICKS) / 8),
    0.3 + (0.7 * (LIFETIME_TICKS - age)) / 24,
  );
}

function drawHalos(k: Kaboom, run: Run, batch: Batch): void {
  for (const item of run.state.items) {
    const [scale, alpha] = [sizeOf(run, item), 0.6 + 0.1 * beatOf(k, item)];
    batch.sprite(HALO, item.x, item.y, { scale, alpha, tint: ITEMS[item.kind].light });
  }
}

function drawGlints(k: Kaboom, run: Run, batch: Batch): void {
  for (const item of run.state.items) {
    const scale = (Math.sin(k.time() * 2.2 + item.x * 3) - 0.8) * 5 * sizeOf(run, item);
    if (scale > 0) batch.sprite(SPARK, item.x + 0.35, item.y - 0.4, { scale, glow: true });
  }
}

function addItem(k: Kaboom, parent: GameObjRaw, run: Run, item: Item): GameObjRaw {
  const offering = parent.add([
    k.painted(itemOf(run.own, item.kind)),
    k.pos(item.x, item.y),
    k.scale(1),
    k.rotate(0),
  ]);
  offering.onUpdate(() => {
    const beat = beatOf(k, item);
    offering.scaleTo(sizeOf(run, item) * (1 + 0.05 * beat));
    offering.angle = item.kind === 'sun' ? 8.6 * beat : 0;
  });
  return offering;
}

function addObstacle(k: Kaboom, parent: GameObjRaw, run: Run, obstacle: Obstacle): GameObjRaw {
  const spikes = parent.add([k.painted(WARNING), k.pos(obstacle.x, obstacle.y), k.scale(1), k.opacity(1)]);
  spikes.onUpdate(() => {
    const age = obstacle.age + run.blend;
    spikes.opacity = clamp(age / 4);
    if (isArmed(obstacle)) {
      const height = heightOf(run, obstacle);
      spikes.picture = spikesOf(run.own);
      spikes.pos.y = obstacle.y + 0.45 * (1 - height) - 0.06;
      spikes.scaleTo(1, height);
    } else spikes.scaleTo(1.7 - 0.7 * smooth(age / 8));
  });
  return spikes;
}

function addMarker(
  k: Kaboom,
  parent: GameObjRaw,
  run: Run,
  camera: Camera,
  { x, y, kind }: Item,
): GameObjRaw {
  const marker = parent.add([k.pos()]);
  const arrow = marker.add([k.painted(MARKER), k.rotate(0), k.opacity(1)]);
  const icon = marker.add([k.painted(itemOf(run.own, kind)), k.scale(0.62), k.opacity(1)]);
  marker.onUpdate(() => {
    const [across, down] = [x - camera.x, y - camera.y];
    const beyond = Math.max(Math.abs(across) - camera.halfWidth, Math.abs(down) - camera.halfHeight);
    const [reachX, reachY] = [camera.halfWidth - MARKER_INSET_CELLS, camera.halfHeight - MARKER_INSET_CELLS];
    marker.hidden = beyond < -0.3;
    // On the item's own row or column, so that a player can line up on it.
    marker.moveTo(camera.x + clamp(across, -reachX, reachX), camera.y + clamp(down, -reachY, reachY));
    arrow.angle = k.vec2(x, y).angle(marker.pos);
    arrow.opacity = icon.opacity = clamp(beyond + 0.5) * 0.9;
  });
  return marker;
}

export function addItemsAndObstacles(k: Kaboom, run: Run): void {
  const { state } = run;
  k.add([k.swarm((batch) => drawHalos(k, run, batch)), k.z(LAYER.items)]);
  k.add([
    actorsFor(
      () => state.items,
      (parent, item) => addItem(k, parent, run, item),
    ),
    k.z(LAYER.items),
  ]);
  k.add([k.swarm((batch) => drawGlints(k, run, batch)), k.z(LAYER.items)]);
  k.add([
    actorsFor(
      () => state.obstacles,
      (parent, obstacle) => addObstacle(k, parent, run, obstacle),
    ),
    k.z(LAYER.obstacles),
  ]);
}

/** At the view's edge, they point to the items that are out of it. */
export function addMarkers(k: Kaboom, run: Run, camera: Camera): void {
  k.add([
    actorsFor(
      () => run.state.items,
      (parent, item) => addMarker(k, parent, run, camera, item),
    ),
    k.z(LAYER.markers),
  ]);
}
