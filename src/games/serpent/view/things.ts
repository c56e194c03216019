import type { GameObjRaw } from 'kaboom';
import type { RunView } from '../../../contract/cartridge.js';
import type { Kaboom } from '../../../contract/kaboom.js';
import { actorsFor } from '../../../kit/actors.js';
import { clamp, overshoot, smooth, ticksAhead } from '../../../kit/motion.js';
import { LIFETIME_TICKS, WARNING_TICKS } from '../rules/obstacles.js';
import type { Item, Obstacle, SerpentState } from '../rules/state.js';
import { HALO, ITEMS, MARKER, OBSTACLE, SPARK, WARNING } from './art/things.js';
import type { Camera } from './camera.js';
import { LAYER } from './layers.js';

const MARKER_INSET_CELLS = 1.2;

function addItem(
  k: Kaboom,
  parent: GameObjRaw,
  run: RunView<SerpentState>,
  { x, y, kind, laidAt }: Item,
): GameObjRaw {
  const { sprite, light } = ITEMS[kind];
  const item = parent.add([k.pos(x, y), k.scale(1)]);
  const halo = item.add([k.painted(HALO, { glow: true }), k.color(k.Color.fromHex(light)), k.opacity(1)]);
  const offering = item.add([k.painted(sprite), k.scale(1), k.rotate(0)]);
  const glint = item.add([k.painted(SPARK, { glow: true }), k.pos(0.35, -0.4), k.scale(1)]);
  item.onUpdate(() => {
    const age = run.state.tick + 1 + ticksAhead(run) - laidAt;
    const beat = Math.sin(k.time() * 4 + x + y);
    const sparkle = (Math.sin(k.time() * 2.2 + x * 3) - 0.8) * 5;
    item.scaleTo(laidAt ? overshoot(age / 16) : 1);
    halo.opacity = 0.42 + 0.08 * beat;
    offering.scaleTo(1 + 0.05 * beat);
    offering.angle = kind === 'sun' ? 8.6 * beat : 0;
    glint.hidden = sparkle <= 0;
    glint.scaleTo(sparkle);
  });
  return item;
}

function addObstacle(
  k: Kaboom,
  parent: GameObjRaw,
  run: RunView<SerpentState>,
  obstacle: Obstacle,
): GameObjRaw {
  const cell = parent.add([k.pos(obstacle.x, obstacle.y)]);
  const warning = cell.add([k.painted(WARNING), k.scale(1), k.opacity(1)]);
  const halo = cell.add([
    k.painted(HALO, { glow: true }),
    k.scale(0.75),
    k.color(154, 92, 255),
    k.opacity(1),
  ]);
  const spikes = cell.add([k.painted(OBSTACLE), k.pos(), k.scale(1)]);
  cell.onUpdate(() => {
    const age = obstacle.age + run.blend;
    const hasRisen = obstacle.age >= WARNING_TICKS;
    warning.hidden = hasRisen;
    halo.hidden = spikes.hidden = !hasRisen;
    warning.scaleTo(1.7 - 0.7 * smooth(age / 8));
    warning.opacity = age / 4;
    // It never sinks out of sight while it can still hurt.
    const height = Math.min(
      0.4 + 0.6 * overshoot((age - WARNING_TICKS) / 8),
      0.3 + (0.7 * (LIFETIME_TICKS - age)) / 24,
    );
    halo.opacity = 0.45 * height;
    spikes.pos.y = 0.45 * (1 - height) - 0.06;
    spikes.scaleTo(1, height);
  });
  return cell;
}

function addMarker(k: Kaboom, parent: GameObjRaw, camera: Camera, { x, y, kind }: Item): GameObjRaw {
  const marker = parent.add([k.pos()]);
  const arrow = marker.add([k.painted(MARKER), k.rotate(0), k.opacity(1)]);
  const icon = marker.add([k.painted(ITEMS[kind].sprite), k.scale(0.62), k.opacity(1)]);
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

export function addItemsAndObstacles(k: Kaboom, run: RunView<SerpentState>): void {
  const { state } = run;
  k.add([
    actorsFor(
      () => state.items,
      (parent, item) => addItem(k, parent, run, item),
    ),
    k.z(LAYER.items),
  ]);
  k.add([
    actorsFor(
      () => state.obstacles,
      (parent, obstacle) => addObstacle(k, parent, run, obstacle),
    ),
    k.z(LAYER.obstacles),
  ]);
}

/** At the view's edge, they point to the items that are out of it. */
export function addMarkers(k: Kaboom, state: SerpentState, camera: Camera): void {
  k.add([
    actorsFor(
      () => state.items,
      (parent, item) => addMarker(k, parent, camera, item),
    ),
    k.z(LAYER.markers),
  ]);
}
