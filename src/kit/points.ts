import type { Comp, GameObjRaw } from 'kaboom';
import type { Kaboom } from '../contract/kaboom.js';
import type { Sprite } from '../contract/sprite.js';
import type { Vector } from '../core/motion.js';
import { lasting } from './actors.js';
import { paintLettering } from './lettering.js';
import { sprite } from './paint.js';

const LIFE_SECONDS = 0.9;
const ADVANCE = 0.6;

/** `size` is the height of the type in the scene's units, and `edge` a CSS colour. */
export interface PointsStyle {
  size: number;
  edge: string;
}

export type ShowPoints = (points: number, place: Vector, tint: number) => void;

const glyphs = new Map<string, Sprite>();

/** One white character with an edge. Each is painted only once. */
export function glyphOf(character: string, { size, edge }: PointsStyle): Sprite {
  const key = character + size + edge;
  const glyph =
    glyphs.get(key) ??
    sprite(size * 1.2, size * 1.4, (context) => {
      // Browsers round or refuse very small font sizes, so the letter is set large and scaled down.
      context.scale(size / 100, size / 100);
      paintLettering(context, character, {
        font: '800 100px system-ui, sans-serif',
        baseline: 36,
        edge,
        edgeWidth: 20,
      });
    });
  glyphs.set(key, glyph);
  return glyph;
}

function addLabel(
  k: Kaboom,
  layer: GameObjRaw,
  text: string,
  { x, y }: Vector,
  tint: number,
  style: PointsStyle,
): void {
  const color = k.Color.fromHex(tint);
  const letters = [...text].map((character) => glyphOf(character, style));
  const label = layer.add([k.pos(x, y), k.scale(0.5), k.opacity(1), k.timer()]);
  label.onDraw(() =>
    letters.forEach((letter, at) => {
      const pos = k.vec2((at - (letters.length - 1) / 2) * style.size * ADVANCE, 0);
      k.drawPainted(letter, { pos, color, opacity: label.opacity });
    }),
  );
  label.tween(0.5, 1, LIFE_SECONDS / 10, (size) => label.scaleTo(size));
  label.tween(y, y - style.size * 1.4, LIFE_SECONDS, (top) => (label.pos.y = top), k.easings.easeOutQuad);
  // From above 1, so that it fades only in the last third of its life.
  label.tween(3, 0, LIFE_SECONDS, (opacity) => (label.opacity = opacity)).onEnd(() => label.destroy());
}

/** Adds a layer, placed by `components`, on which points won or lost pop up and drift away. */
export function addPoints(k: Kaboom, style: PointsStyle, components: Comp[]): ShowPoints {
  const layer = lasting(k, 'points', () => k.add(components));
  // A page's first lettering loads its font, which would drop a frame in mid-play.
  for (const character of '+0123456789') k.painted(glyphOf(character, style));
  return (points, place, tint) =>
    addLabel(k, layer, points < 0 ? `−${-points}` : `+${points}`, place, tint, style);
}
