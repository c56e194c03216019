import type { Kaboom } from '../../../contract/kaboom.js';
import type { Sprite } from '../../../contract/sprite.js';
import type { Batch } from '../../../contract/swarm.js';
import type { Cell, SerpentState } from '../rules/state.js';
import { WALL_CELLS } from './art/court.js';
import { FLAME, HALO } from './art/things.js';
import type { Camera } from './camera.js';
import { LAYER } from './layers.js';

const FIRELIGHT = 0xff8a30;
const TERRACES = [0x24313f, 0x1e2a38, 0x192431, 0x151e2b, 0x111926, 0x0e1523];
const TERRACE_CELLS = 1.2;
const TREAD_CELLS = TERRACE_CELLS * 0.8;

/** The pyramid's steps, which fill a frame that is larger than the court. Those out of view are skipped. */
function drawTerraces(k: Kaboom, { cols, rows }: SerpentState, camera: Camera): void {
  TERRACES.forEach((tint, step) => {
    const edge = -0.5 - WALL_CELLS - (step + 1) * TERRACE_CELLS;
    const [width, height] = [cols - 1 - 2 * edge, rows - 1 - 2 * edge];
    const color = k.Color.fromHex(tint);
    for (const y of [edge, edge + height - TREAD_CELLS])
      if (Math.abs(y - camera.y) < camera.halfHeight + TERRACE_CELLS)
        k.drawRect({ pos: k.vec2(edge, y), width, height: TREAD_CELLS, color });
    for (const x of [edge, edge + width - TREAD_CELLS])
      if (Math.abs(x - camera.x) < camera.halfWidth + TERRACE_CELLS)
        k.drawRect({ pos: k.vec2(x, edge), width: TREAD_CELLS, height, color });
  });
}

function addBraziers(k: Kaboom, corners: Cell[]): void {
  const flickerOf = (at: number): number => Math.sin(k.time() * 9 + at * 2) * Math.sin(k.time() * 5.3 + at);
  const drawLights = (batch: Batch): void =>
    corners.forEach(({ x, y }, at) =>
      batch.sprite(HALO, x, y, {
        scale: 1.5,
        tint: FIRELIGHT,
        alpha: 0.5 + 0.08 * flickerOf(at),
        glow: true,
      }),
    );
  k.add([k.swarm(drawLights), k.z(LAYER.court)]);
  corners.forEach(({ x, y }, at) => {
    const flame = k.add([k.painted(FLAME), k.pos(x, y), k.scale(1), k.rotate(0), k.z(LAYER.court)]);
    flame.onUpdate(() => {
      flame.scaleTo(0.62, 0.68 + 0.08 * flickerOf(at));
      flame.angle = 7 * flickerOf(at);
    });
  });
}

export function addCourt(k: Kaboom, state: SerpentState, floor: Sprite, camera: Camera): void {
  const { cols, rows } = state;
  k.add([k.painted(floor), k.pos((cols - 1) / 2, (rows - 1) / 2), k.z(LAYER.court)]);
  k.add([{ draw: () => drawTerraces(k, state, camera) }, k.z(LAYER.court)]);
  addBraziers(
    k,
    [-1, rows].flatMap((y) => [-1, cols].map((x) => ({ x, y }))),
  );
}
