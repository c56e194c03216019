import type { OwnPicture } from '../../../contract/own-art.js';
import type { Sprite } from '../../../contract/sprite.js';
import type { Burst } from '../../../contract/swarm.js';
import { halo } from '../../../kit/lights.js';
import { type Context, fill, linear, oval, radial, sprite, square, stroke } from '../../../kit/paint.js';
import { blend, css, FRIENDLY, HOSTILE, WHITE } from './colours.js';

/** A line of light with a white-hot core. */
export function neon(context: Context, path: string | Path2D, colour: number, width: number): void {
  context.shadowColor = css(colour);
  // A blur is in the canvas's own pixels.
  context.shadowBlur = width * 3.5 * Math.hypot(context.getTransform().a, context.getTransform().b);
  stroke(context, path, css(colour), width);
  stroke(context, path, css(colour), width);
  context.shadowBlur = 0;
  stroke(context, path, css(blend(colour, WHITE, 0.7)), width * 0.45);
}

/** A body of `radius`, which is painted with a radius of 60 and so has room for its glow. */
export const body = (radius: number, paint: Sprite['paint']): Sprite => square(radius / 0.3, paint);

export const SAUCER = body(22, (context) => {
  const hull = 'M-62 6-28-12h56L62 6 28 28h-56z';
  fill(context, hull, linear(context, 0, -12, 0, 28, '#801838', '#200410'));
  fill(context, 'M-24-12a24 28 0 0 1 48 0', '#ffc0d0');
  neon(context, `${hull}M-62 6H62M-24-12a24 28 0 0 1 48 0`, HOSTILE, 5);
});

export const SHIP = body(19, (context) => {
  const hull = 'M78 0-48 52-26 0-48-52z';
  neon(context, hull, FRIENDLY, 8);
  fill(context, hull, '#fff');
  fill(context, 'M78 0-48 52-26 0z', '#a8d4f4');
  fill(context, 'M38 0 2 11-8 0 2-11z', '#0c3868');
});

/** The size of a host's picture for the ship. */
export const HERO_SIZE = 36;

/** A host's picture has no lines to come apart into, so it tumbles away whole. */
export const wreckOf = (hero: OwnPicture): Burst => ({
  sprite: hero.sprite(HERO_SIZE, { mood: 'hurt' }),
  count: 1,
  speed: 60,
  seconds: 1.5,
  spin: 8,
  upright: true,
});

// The rest are white, to be tinted.

export const GLOW = halo(64);
export const BUBBLE = square(100, (context) => {
  fill(
    context,
    oval(0, 0, 90),
    radial(context, 0, 0, 90, '#fff0', '#fff0', '#fff0', '#ffffff0c', '#ffffff20', '#fff6'),
  );
  neon(context, oval(0, 0, 90), WHITE, 2.2);
});
export const CHIP = body(7, (context) => {
  fill(context, 'M70 0-30 45-55-10-10-45z', '#fff');
  neon(context, 'M70 0-30 45-55-10-10-45z', WHITE, 9);
});
export const SPARK = sprite(26, 3, (context) =>
  fill(context, oval(0, 0, 13, 1.4), linear(context, -13, 0, 13, 0, '#fff0', '#fff', '#fff')),
);
