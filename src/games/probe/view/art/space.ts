import { Random } from '../../../../core/random.js';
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

/** Pale, to be shaded facet by facet. */
export const CRATERED = square(150, (context) => {
  const random = new Random('craters', 'decoration');
  const anywhere = (): [number, number] => [random.between(-100, 100), random.between(-100, 100)];
  fill(context, box(-102, -102, 204, 204), '#ececec');
  for (let patch = 0; patch < 50; patch++)
    cloud(context, ...anywhere(), random.between(10, 34), random.pick(['#ffffff', '#807c88']), '50');
  for (let grit = 0; grit < 500; grit++)
    fill(context, oval(...anywhere(), random.between(0.4, 1.5)), random.pick(['#fff7', '#0003']));
  for (let crater = 0; crater < 34; crater++) {
    const [x, y] = anywhere();
    const radius = 3 + 15 * random.between(0, 1) ** 3;
    fill(
      context,
      oval(x, y, radius * 1.3),
      radial(context, x, y, radius * 1.3, '#fff', '#fff', '#fff', '#fff9', '#fff0'),
    );
    fill(
      context,
      oval(x, y, radius),
      radial(context, x + radius / 4, y + radius / 4, radius * 1.25, '#c0bec4', '#acaab2', '#62606c'),
    );
  }
});

export const PLAIN = square(8, (context) => fill(context, box(-150, -150, 300, 300), '#ececec'));

/** A soft line about a pixel wide. */
export const HAIRLINE = sprite(4, 2.4, (context) => {
  fill(context, box(-9, -1.2, 18, 2.4), linear(context, 0, -1.2, 0, 1.2, '#fff0', '#fff', '#fff', '#fff0'));
});

export const PUFF = halo(16);
export const FLASH = halo(90);
export const SHARD = square(7, (context) =>
  fill(context, 'M-80-30L10-80 85 0 30 70-55 55z', linear(context, -60, -60, 60, 60, '#fff', '#aaa')),
);
