import { Random } from '../../../../core/random.js';
import { times } from '../../../../core/times.js';
import { halo } from '../../../../kit/lights.js';
import {
  apart,
  box,
  type Context,
  fill,
  linear,
  oval,
  radial,
  sprite,
  square,
  stroke,
} from '../../../../kit/paint.js';
import { spikes } from './starlight.js';

export const NIGHT = 0x0e1530;
export const GOLD = 0xffd24a;
/** Toward the distant Sun, which lights everything. */
export const SUNWARD = -2.5;

function cloud(context: Context, x: number, y: number, radius: number, colour: string, alpha: string): void {
  fill(context, oval(x, y, radius), radial(context, x, y, radius, colour + alpha, `${colour}00`));
}

export const SUN = square(150, (context) => {
  fill(
    context,
    oval(0, 0, 100),
    radial(context, 0, 0, 100, '#ffe2b080', '#ffc88828', '#ffb07010', '#ffb07005', '#ffb07000'),
  );
  spikes(context, 2.4);
  apart(context, () => {
    context.rotate(Math.PI / 4);
    context.scale(0.35, 0.35);
    spikes(context, 5);
  });
  fill(context, oval(0, 0, 12), radial(context, 0, 0, 12, '#fff', '#fff', '#fff4e800'));
});

/** Pale ice, with frost and cracks, to be shaded facet by facet. */
export const FROSTED = square(150, (context) => {
  const random = new Random('frost', 'decoration');
  const anywhere = (): [number, number] => [random.between(-100, 100), random.between(-100, 100)];
  const kink = (): string => `l${random.between(-16, 16)} ${random.between(-16, 16)}`;
  fill(context, box(-102, -102, 204, 204), '#cce4fc');
  for (let patch = 0; patch < 60; patch++)
    cloud(context, ...anywhere(), random.between(10, 38), random.pick(['#ffffff', '#5c74c0']), '70');
  for (let grain = 0; grain < 300; grain++)
    fill(context, oval(...anywhere(), random.between(0.3, 1)), '#fffa');
  for (let crack = 0; crack < 46; crack++) {
    const path = `M${anywhere()}${times(4, kink).join('')}`;
    stroke(context, path, '#2c408840', 3);
    stroke(context, path, '#fffc', 0.7);
  }
});

export const PLAIN = square(8, (context) => fill(context, box(-150, -150, 300, 300), '#cce4fc'));

/** A soft line about a pixel wide. */
export const HAIRLINE = sprite(4, 2.4, (context) => {
  fill(context, box(-9, -1.2, 18, 2.4), linear(context, 0, -1.2, 0, 1.2, '#fff0', '#fff', '#fff', '#fff0'));
});

/** A broad line of light. */
export const GLEAM = sprite(4, 12, (context) => {
  fill(
    context,
    box(-9, -6, 18, 12),
    linear(context, 0, -6, 0, 6, '#fff0', '#fff3', '#fff', '#fff3', '#fff0'),
  );
});

export const PUFF = halo(16);
export const FLASH = halo(90);
export const SHARD = square(7, (context) =>
  fill(context, 'M-80-30L10-80 85 0 30 70-55 55z', linear(context, -60, -60, 60, 60, '#fff', '#aaa')),
);
