// Paints a host's picture as a piece, a hero or a hazard, on a field from -100 to 100.
import type { Finish, OwnPicture } from '../contract/own-art.js';
import type { Sprite } from '../contract/sprite.js';
import { cssColour } from '../core/css-colour.js';
import { type Context, drawCentred, lightnessOf, newCanvas } from './canvas.js';
import type { Decoded } from './decode.js';
import { paintMood } from './moods.js';
import { reactionTo } from './reaction.js';
import { paintThorns, WITHIN_THORNS } from './thorns.js';

const FIELD = 200;
const RIM = 9;
/** A thinner edge would be lost on a small screen. */
const THINNEST_RIM_PX = 1.5;
const RIM_STAMPS = 12;
const PLAIN_RIM = 0xffffff;
/** A darker picture, such as a black logo, would be lost on a dark field without an edge. */
const DARK = 0.2;
/** A photo up to this shape is cut to a disc. A longer one is a banner or a name, and is kept whole. */
const LONGEST_DISC = 1.8;
const WASH_OPACITY = 0.62;
const ROOM_FOR_MARKS = 1.5;
const ICON_PX = 128;
const NOSE = 'M98-48L149 0 98 48 114 0z';
/** Its length is its diagonal, which must fit behind the nose. */
const ASLANT_SCALE = 0.82;

function paintShape(context: Context, { canvas, isPhoto }: Decoded, size: number): void {
  const [short, long] = [Math.min(canvas.width, canvas.height), Math.max(canvas.width, canvas.height)];
  const isDisc = isPhoto && long / short <= LONGEST_DISC;
  const scale = size / (isDisc ? short : long);
  if (isPhoto) {
    const [width, height] = [canvas.width, canvas.height].map((px) => Math.min(size, px * scale));
    context.beginPath();
    context.roundRect(-width / 2, -height / 2, width, height, isDisc ? size : (short * scale) / 4);
    context.clip();
  }
  drawCentred(context, canvas, scale);
}

/** Colours what is on a canvas, and leaves the rest clear. */
function recolour(context: Context, colour: number, opacity: number): void {
  context.globalCompositeOperation = 'source-atop';
  context.globalAlpha = opacity;
  context.fillStyle = cssColour(colour);
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
}

/** The picture with its edge and its wash, in a square of `px`. */
function finished(decoded: Decoded, px: number, finish: Finish): HTMLCanvasElement {
  const needsRim = (decoded.isPhoto && finish.thorns === undefined) || lightnessOf(decoded.colour) < DARK;
  const rim = finish.rim ?? (needsRim ? PLAIN_RIM : undefined);
  const rimPx = rim === undefined ? 0 : Math.max(THINNEST_RIM_PX, (RIM * px) / FIELD);
  const [shape, whole] = [newCanvas(px), newCanvas(px)];
  shape.save();
  shape.translate(px / 2, px / 2);
  paintShape(shape, decoded, Math.max(1, px - 2 * rimPx));
  shape.restore();
  if (finish.wash !== undefined) recolour(shape, finish.wash, WASH_OPACITY);
  if (rim === undefined) return shape.canvas;
  for (let stamp = 0; stamp < RIM_STAMPS; stamp++) {
    const angle = (2 * Math.PI * stamp) / RIM_STAMPS;
    whole.drawImage(shape.canvas, Math.round(rimPx * Math.cos(angle)), Math.round(rimPx * Math.sin(angle)));
  }
  recolour(whole, rim, 1);
  whole.globalCompositeOperation = 'source-over';
  whole.drawImage(shape.canvas, 0, 0);
  return whole.canvas;
}

function spriteOf(decoded: Decoded, size: number, finish: Finish): Sprite {
  const { mood, nose, thorns } = finish;
  const side = mood || nose !== undefined ? size * ROOM_FOR_MARKS : size;
  function paint(context: Context): void {
    context.save();
    context.scale(size / FIELD, size / FIELD);
    if (nose !== undefined) {
      context.fillStyle = cssColour(nose);
      context.fill(new Path2D(NOSE));
      context.rotate(Math.PI / (decoded.isAslant ? 4 : 2));
      if (decoded.isAslant) context.scale(ASLANT_SCALE, ASLANT_SCALE);
    }
    if (thorns !== undefined) {
      paintThorns(context, thorns);
      context.scale(WITHIN_THORNS, WITHIN_THORNS);
    }
    const { a, b } = context.getTransform();
    const px = Math.max(1, Math.round(FIELD * Math.hypot(a, b)));
    drawCentred(context, finished(decoded, px, finish), FIELD / px);
    if (mood) paintMood(context, mood);
    context.restore();
  }
  return { width: side, height: side, paint };
}

export function figureOf(decoded: Decoded, name: string): OwnPicture {
  const sprites = new Map<string, Sprite>();
  const icons = new Map<string, HTMLCanvasElement>();
  const figure: OwnPicture = {
    name,
    colour: decoded.colour,
    sprite(size, finish = {}) {
      const key = `${size} ${finish.rim} ${finish.wash} ${finish.mood} ${finish.nose} ${finish.thorns}`;
      const sprite = sprites.get(key) ?? spriteOf(decoded, size, { ...finish });
      sprites.set(key, sprite);
      return sprite;
    },
    reacting(k, run, moods, size, finish) {
      const moodNow = reactionTo(k, run, moods);
      return () => figure.sprite(size, { ...finish, mood: moodNow() });
    },
    icon(copy) {
      const icon = icons.get(copy) ?? finished(decoded, ICON_PX, {});
      icons.set(copy, icon);
      return icon;
    },
  };
  return figure;
}
