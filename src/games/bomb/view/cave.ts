import type { GameObj } from 'kaboom';
import type { Kaboom } from '../../../contract/kaboom.js';
import type { OwnArt } from '../../../contract/own-art.js';
import type { Vector } from '../../../core/motion.js';
import { lasting } from '../../../kit/actors.js';
import { earthColour, type Land, SHINES } from './art/earth.js';
import { noise } from './art/pixels.js';
import { LAYER } from './layers.js';
import { lightRow } from './light-row.js';
import { CELL, type Light, Lighting } from './lighting.js';
import type { Shaft } from './shaft.js';

/** How far past the view a shake may show. */
const MARGIN = 8;
const COOLING_MS = 2600;
const RIM = 6;
/** The back wall's alpha over a host's backdrop or colour. It dims them, and lets lamps show on them. */
const OVER_SCENERY = 64;
const LIGHTEST_SCENERY = 0.9;

export interface CaveComp {
  /** Whoever gives light adds it here, in each update. */
  lights: Light[];
  /** Paints a crater afresh, with a rim that glows and cools. It may be drawn out upward by `rise` rows. */
  scorch(centre: Vector, radius: number, rise?: number): void;
  repaint(top: number, bottom: number, left?: number, right?: number): void;
}

/** The ground in view as one bitmap. Each pixel's colour is kept until a blast changes it, and lit afresh in each frame. */
function cave(
  k: Kaboom,
  shaft: Shaft,
  land: Land,
  image: ImageData,
  own: OwnArt,
): CaveComp & { shine(): number } {
  const { width, height } = image;
  const left = Math.floor(shaft.left) - MARGIN;
  const lit = new Uint32Array(image.data.buffer);
  const lighting = new Lighting(width, height);
  const lights: Light[] = [];
  const wallAlpha = own.addScenery ? OVER_SCENERY : 255;
  const skyAlpha = own.backdrop ? 0 : wallAlpha;
  // The rows are kept in a ring. Each knows which row of the shaft it holds, and which part of it is stale.
  const colours = new Int32Array(width * height);
  const coolsAt = new Int32Array(width * height);
  const kept = new Float64Array(height).fill(NaN);
  const staleFrom = new Int32Array(height);
  const staleTo = new Int32Array(height);
  const pixels = { width, colours, coolsAt, lit, wallAlpha, skyAlpha };
  const slotOf = (y: number): number => ((y % height) + height) % height;
  const nowMs = (): number => Math.round(k.time() * 1000);

  function repaint(top: number, bottom: number, from = 0, to = land.width): void {
    for (let y = Math.floor(top) - 2; y < bottom + 5; y++) {
      const slot = slotOf(y);
      if (kept[slot] !== y) continue;
      staleFrom[slot] = Math.max(0, Math.min(staleFrom[slot], from - left - 3));
      staleTo[slot] = Math.min(width, Math.max(staleTo[slot], to - left + 4));
    }
  }

  function scorch(centre: Vector, radius: number, rise = 0): void {
    const reach = radius + RIM;
    const now = nowMs();
    repaint(centre.y - rise - reach, centre.y + reach, centre.x - reach, centre.x + reach);
    for (let y = Math.floor(centre.y - rise - reach); y < centre.y + reach; y++) {
      const slot = slotOf(y);
      const down = Math.max(0, y - centre.y, centre.y - rise - y);
      if (kept[slot] !== y) continue;
      for (
        let x = Math.max(0, Math.floor(centre.x - reach));
        x < Math.min(land.width, centre.x + reach);
        x++
      ) {
        const heat = (reach - Math.sqrt((x - centre.x) ** 2 + down * down)) / RIM;
        if (heat <= 0) continue;
        coolsAt[slot * width + x - left] =
          heat < 1.3 && land.isSolid(x, y) ? now + COOLING_MS * heat * heat * (0.6 + 0.4 * noise(x, y)) : 0;
      }
    }
  }

  function freshen(slot: number, y: number): void {
    if (kept[slot] !== y) {
      kept[slot] = y;
      staleFrom[slot] = 0;
      staleTo[slot] = width;
      coolsAt.fill(0, slot * width, (slot + 1) * width);
    }
    for (let x = staleFrom[slot]; x < staleTo[slot]; x++) {
      // A back wall is marked by its sign.
      const colour = earthColour(land, x + left, y);
      const isWall = colour < SHINES && !land.isSolid(x + left, y);
      colours[slot * width + x] = isWall ? colour | (1 << 31) : colour;
    }
    staleFrom[slot] = width;
    staleTo[slot] = 0;
  }

  return {
    lights,
    scorch,
    repaint,
    shine() {
      const top = Math.floor((shaft.top - MARGIN) / CELL) * CELL;
      const now = nowMs();
      lighting.shine(lights.splice(0), left, top);
      for (let row = 0; row < height; row++) {
        const slot = slotOf(top + row);
        freshen(slot, top + row);
        lightRow(pixels, lighting, row, slot, now);
      }
      return top;
    },
  };
}

export function addCave(k: Kaboom, shaft: Shaft, land: Land, own: OwnArt): GameObj<CaveComp> {
  own.addScenery?.(k, LIGHTEST_SCENERY);
  const ground = lasting(k, 'cave', () => {
    const image = new ImageData(
      Math.ceil(shaft.width) + 2 * MARGIN,
      Math.ceil(shaft.height) + 2 * MARGIN + CELL,
    );
    return k.add([
      cave(k, shaft, land, image, own),
      k.bitmap(image),
      k.pos(Math.floor(shaft.left) - MARGIN, 0),
      k.z(LAYER.ground),
    ]);
  });
  // After every other update, since those bring the lights.
  k.add([k.z(LAYER.last)]).onUpdate(() => {
    ground.pos.y = ground.shine();
    ground.upload();
  });
  return ground;
}
