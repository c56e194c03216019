// A host's backdrop, and its colour for the field.
import type { OwnArt } from '../contract/own-art.js';
import type { Sprite } from '../contract/sprite.js';
import { colourFrom, type Context, drawCentred, lightnessOf, newCanvas } from './canvas.js';
import type { Decoded } from './decode.js';

/** A picture that is dark on the whole may still have bright parts, which are dimmed by at least this much. */
const LEAST_DIMMING = 0.35;
/** An emoji is repeated like wallpaper, this many times along the longer side. */
const REPEATS = 9;
const WALLPAPER_OPACITY = 0.45;
/** A backdrop lets the field's colour through. */
const OPACITY_OVER_FIELD = 0.6;

function paintWallpaper(context: Context, { canvas }: Decoded, width: number, height: number): void {
  const step = Math.max(width, height) / REPEATS;
  context.globalAlpha = WALLPAPER_OPACITY;
  for (let row = -REPEATS; row <= REPEATS; row++) {
    for (let column = -REPEATS + (row & 1); column <= REPEATS; column += 2) {
      context.save();
      context.translate((column * step) / 1.6, (row * step) / 1.6);
      drawCentred(context, canvas, (0.5 * step) / Math.max(canvas.width, canvas.height));
      context.restore();
    }
  }
}

export function backdropOf(decoded: Decoded, isEmoji: boolean): OwnArt['backdrop'] {
  const { canvas, colour } = decoded;
  const lightness = lightnessOf(colour) * (isEmoji ? WALLPAPER_OPACITY : 1);
  const sprites = new Map<string, Sprite>();
  return (width, height, lightest = 1) => {
    function paint(context: Context): void {
      if (isEmoji) paintWallpaper(context, decoded, width, height);
      else drawCentred(context, canvas, Math.max(width / canvas.width, height / canvas.height));
      if (lightest === 1) return;
      context.globalCompositeOperation = 'source-atop';
      context.globalAlpha = Math.max(LEAST_DIMMING, 1 - lightest / lightness);
      context.fillRect(-width, -height, 2 * width, 2 * height);
    }
    const key = `${width} ${height} ${lightest}`;
    const sprite = sprites.get(key) ?? { width, height, paint };
    sprites.set(key, sprite);
    return sprite;
  };
}

/** Takes any colour that CSS has computed. A clear one is no colour. */
export function fieldOf(written: string): OwnArt['field'] {
  const context = newCanvas(1);
  context.fillStyle = written;
  context.fillRect(0, 0, 1, 1);
  const { data } = context.getImageData(0, 0, 1, 1);
  if (!data[3]) return undefined;
  return (lightest = 1) => colourFrom(data, Math.min(1, lightest / lightnessOf(colourFrom(data))));
}

export function sceneryOf({ backdrop, field }: OwnArt): OwnArt['addScenery'] {
  if (!backdrop && !field) return undefined;
  return (k, lightest) => {
    if (field) k.setBackground(k.Color.fromHex(field(lightest)));
    if (!backdrop) return;
    // A sprite is painted for the camera's scale, even if the camera doesn't move it.
    const { x: scale } = k.camScale();
    k.add([
      k.painted(backdrop(k.width() / scale, k.height() / scale, lightest)),
      k.pos(k.center()),
      k.scale(scale),
      k.opacity(field ? OPACITY_OVER_FIELD : 1),
      k.fixed(),
      k.z(-1),
    ]);
  };
}
