import type { Kaboom } from '../../../contract/kaboom.js';
import type { Sprite } from '../../../contract/sprite.js';
import type { SerpentState } from '../rules/state.js';
import { WALL_CELLS } from './art/court.js';
import { FLAME, HALO } from './art/things.js';
import { LAYER } from './layers.js';

const TERRACES = [0x24313f, 0x1e2a38, 0x192431, 0x151e2b, 0x111926, 0x0e1523];
const TERRACE_CELLS = 1.2;
const TREAD_CELLS = TERRACE_CELLS * 0.8;

/** The pyramid's steps, which fill a frame that is larger than the court. */
function drawTerraces(k: Kaboom, { cols, rows }: SerpentState): void {
  TERRACES.forEach((tint, step) => {
    const edge = -0.5 - WALL_CELLS - (step + 1) * TERRACE_CELLS;
    const [width, height] = [cols - 1 - 2 * edge, rows - 1 - 2 * edge];
    const color = k.Color.fromHex(tint);
    for (const y of [edge, edge + height - TREAD_CELLS])
      k.drawRect({ pos: k.vec2(edge, y), width, height: TREAD_CELLS, color });
    for (const x of [edge, edge + width - TREAD_CELLS])
      k.drawRect({ pos: k.vec2(x, edge), width: TREAD_CELLS, height, color });
  });
}

function addBrazier(k: Kaboom, x: number, y: number, phase: number): void {
  const brazier = k.add([k.pos(x, y), k.z(LAYER.court)]);
  const light = brazier.add([
    k.painted(HALO, { glow: true }),
    k.scale(1.5),
    k.color(255, 138, 48),
    k.opacity(1),
  ]);
  const flame = brazier.add([k.painted(FLAME), k.scale(1), k.rotate(0)]);
  brazier.onUpdate(() => {
    const flicker = Math.sin(k.time() * 9 + phase * 2) * Math.sin(k.time() * 5.3 + phase);
    light.opacity = 0.5 + 0.08 * flicker;
    flame.scaleTo(0.62, 0.68 + 0.08 * flicker);
    flame.angle = 7 * flicker;
  });
}

export function addCourt(k: Kaboom, state: SerpentState, floor: Sprite): void {
  const { cols, rows } = state;
  k.add([k.painted(floor), k.pos((cols - 1) / 2, (rows - 1) / 2), k.z(LAYER.court)]);
  k.add([{ draw: () => drawTerraces(k, state) }, k.z(LAYER.court)]);
  addBrazier(k, -1, -1, 0);
  addBrazier(k, cols, -1, 1);
  addBrazier(k, -1, rows, 2);
  addBrazier(k, cols, rows, 3);
}
