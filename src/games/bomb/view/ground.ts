import type { Comp, GameObj, GameObjRaw } from 'kaboom';
import type { BitmapComp, Kaboom } from '../../../contract/kaboom.js';
import type { Batch } from '../../../contract/swarm.js';
import type { Vector } from '../../../core/motion.js';
import { earthBits, type Ground, PANEL_ROWS, stratumAt, SURFACE, WIDTH } from '../rules/ground.js';
import { earthColour, openColour } from './art/earth.js';
import { BRICKS, INK } from './art/sprites.js';
import { lookOf } from './art/strata.js';
import { LAYER } from './layers.js';
import type { Shaft } from './shaft.js';

/** Short strips, so that the work of painting new ground is spread over many frames. */
const STRIP_ROWS = PANEL_ROWS / 10;
const BRICK = 16;
/** How far past the view a shake may show. */
const SHAKE_REACH = 4;

interface Strip {
  top: number;
  image: ImageData;
  actor: GameObj<BitmapComp>;
}

export interface EarthComp extends Comp {
  repaintCrater(centre: Vector, radius: number): void;
}

function paintRow(
  ground: Ground,
  { data }: ImageData,
  row: number,
  y: number,
  from: number,
  to: number,
): void {
  const isOpen = (x: number, atY: number): boolean => !earthBits(ground, x, 1, atY);
  for (let x = from; x < to; x++) {
    const at = 4 * (row * WIDTH + x);
    if (y < SURFACE && data[at + 3]) continue;
    const colour = isOpen(x, y) ? openColour(x, y) : earthColour(x, y, isOpen(x, y - 1), isOpen(x, y + 1));
    data[at] = colour >> 16;
    data[at + 1] = (colour >> 8) & 255;
    data[at + 2] = colour & 255;
    data[at + 3] = 255;
  }
}

/** A component that shows the ground in view as strips. Each is painted once, and after that only where a blast has changed it. */
export function earth(k: Kaboom, ground: Ground, shaft: Shaft): EarthComp {
  const strips = new Map<number, Strip>();

  function addStrip(parent: GameObjRaw, top: number): void {
    const image = new ImageData(WIDTH, STRIP_ROWS);
    for (let row = 0; row < STRIP_ROWS; row++) paintRow(ground, image, row, top + row, 0, WIDTH);
    strips.set(top, { top, image, actor: parent.add([k.bitmap(image), k.pos(0, top)]) });
  }

  return {
    update(this: GameObjRaw) {
      const first = Math.floor(Math.max(0, shaft.top - SHAKE_REACH) / STRIP_ROWS) * STRIP_ROWS;
      for (const { top, actor } of strips.values()) {
        if (top >= first) continue;
        actor.destroy();
        strips.delete(top);
      }
      for (let top = first; top < shaft.top + shaft.height + SHAKE_REACH; top += STRIP_ROWS)
        if (!strips.has(top)) addStrip(this, top);
    },
    // A pixel's shade depends on its neighbours, so this reaches a little further than the crater.
    repaintCrater({ x, y }, radius) {
      for (const { top, image, actor } of strips.values()) {
        let hasChanged = false;
        for (let row = 0; row < STRIP_ROWS; row++) {
          const half = Math.sqrt((radius + 2) ** 2 - (top + row - y) ** 2);
          if (!(half > 0)) continue;
          paintRow(
            ground,
            image,
            row,
            top + row,
            Math.max(0, Math.floor(x - half)),
            Math.min(WIDTH, x + half),
          );
          hasChanged = true;
        }
        if (hasChanged) actor.upload();
      }
    },
  };
}

export function addBestDepth(k: Kaboom, depth: number): void {
  const line = k.add([k.pos(0, SURFACE + depth), k.z(LAYER.bestDepth)]);
  const color = k.rgb(255, 216, 58);
  line.onDraw(() => {
    for (let x = 1; x < WIDTH; x += 6) k.drawRect({ pos: k.vec2(x, 0), width: 3, height: 1, color });
  });
}

/** Brickwork fills the frame on both sides of the shaft, fading outward, in the light of each stratum. */
export function addWalls(k: Kaboom, shaft: Shaft): void {
  const width = (shaft.width - WIDTH) / 2 + SHAKE_REACH;
  const height = shaft.height + 2 * SHAKE_REACH;
  const color = k.Color.fromHex(INK);

  function drawMortar(): void {
    for (const x of [-width, WIDTH])
      k.drawRect({ pos: k.vec2(x, shaft.top - SHAKE_REACH), width, height, color });
  }

  function drawBricks(batch: Batch): void {
    const first = Math.floor((shaft.top - SHAKE_REACH) / BRICK) * BRICK;
    for (let out = 0; out * BRICK < width; out++) {
      for (let y = first; y < shaft.top + shaft.height + SHAKE_REACH; y += BRICK) {
        const look = { tint: lookOf(stratumAt(y)).shades[3], alpha: 0.85 * 0.55 ** out };
        batch.sprite(BRICKS, -BRICK * (out + 0.5), y + BRICK / 2, look);
        batch.sprite(BRICKS, WIDTH + BRICK * (out + 0.5), y + BRICK / 2, look);
      }
    }
  }

  k.add([{ draw: drawMortar }, k.swarm(drawBricks), k.z(LAYER.walls)]);
}
