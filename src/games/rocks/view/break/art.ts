import type { OwnPicture } from '../../../../contract/own-art.js';
import type { Sprite } from '../../../../contract/sprite.js';
import { TURN } from '../../../../core/angles.js';
import { times } from '../../../../core/times.js';
import { around, box, fill, linear, oval, radial, sprite, square, stroke } from '../../../../kit/paint.js';
import { body, neon } from '../art.js';
import { BLACK, blend, css, HOSTILE } from '../colours.js';
import { scatter } from '../scatter.js';

/** A chain's colour in each generation. It heats from orange to blue, as a star does. */
export const HEAT = [0xff7020, 0xffa020, 0xffdc30, 0x50e0ff, 0x5c94ff, 0xa870ff];
export const VOLATILE = 0xff5cf0;
export const POCKET = 0xffd060;
/** A host's picture is as large as a cut stone: this many times the rock's radius. */
const OWN_SIZE = 2.25;

const polar = (angle: number, radius: number): number[] => [
  Math.cos(angle) * radius,
  Math.sin(angle) * radius,
];

/** A cut stone. `shade` gives the colour of a facet from how much light it has, between 0 and 1. */
function stone(radius: number, seed: number, edge: number, shade: (light: number) => string): Sprite {
  return body(radius, (context) => {
    const jitter = scatter(40 * seed);
    const corners = radius > 20 ? 11 : 8;
    const rim = times(corners, (at) => polar(((at + 0.6 * jitter()) * TURN) / corners, 59 + 14 * jitter()));
    const inner = rim.map((point) => point.map((value) => value * (0.5 + 0.25 * jitter()) - 6));
    const facet = (points: number[][], light: number): void => {
      fill(context, `M${points.join()}z`, shade(light));
      stroke(context, `M${points.join()}z`, css(edge, 0.4), 30 / radius);
    };
    rim.forEach(([x, y], at) => {
      const next = (at + 1) % corners;
      facet([rim[at], rim[next], inner[next], inner[at]], 0.45 - (x + y) / 220);
    });
    facet(inner, 0.55);
    neon(context, `M${rim.join()}z`, edge, 110 / radius);
  });
}

/** Rocks that hurt are dark, with a lit edge. */
export const coldStones = (radius: number, accent: number, own?: OwnPicture): Sprite[] =>
  times(
    6,
    (seed) =>
      own?.sprite(OWN_SIZE * radius, { rim: accent }) ??
      stone(radius, seed, accent, (light) =>
        css(blend(BLACK, accent, 0.08 + light * light * (0.5 + seed / 6))),
      ),
  );

/** Rocks that help are solid light. */
export const hotStone = (seed: number, colour: number, own?: OwnPicture): Sprite =>
  own?.sprite(OWN_SIZE * 16, { rim: colour, wash: colour }) ??
  stone(16, seed, colour, (light) => css(blend(BLACK, colour, 0.5 + light * 0.5)));

export const IRON = body(18, (context) => {
  fill(
    context,
    oval(0, 0, 58),
    radial(context, -22, -26, 100, '#fff', '#9db0c8', '#3a465c', '#141a28', '#5c7090'),
  );
  stroke(context, oval(0, 0, 57, 20, -0.6), '#0b101ca0', 5);
  neon(context, oval(0, 0, 58), 0xb8ccf0, 5);
});

const spikes = (count: number, inner: number, outer: number): string =>
  `M${times(2 * count, (at) => polar((at * Math.PI) / count, at % 2 ? inner : outer)).join()}z`;

export const MINE = body(16, (context) => {
  fill(context, spikes(8, 44, 72), radial(context, 0, 0, 60, '#fff', css(VOLATILE), '#500860', '#200430'));
  neon(context, spikes(8, 44, 72), VOLATILE, 6);
});

export const mineOf = (own?: OwnPicture): Sprite => own?.sprite(42, { thorns: VOLATILE }) ?? MINE;

/** Round a rock that a raider has flung. */
export const BARBS = body(25, (context) => neon(context, spikes(6, 42, 68), HOSTILE, 6));

export const WELL = body(44, (context) => {
  around(context, 7, () => neon(context, 'M36 0Q50 40 10 78', POCKET, 1.2));
  fill(context, oval(0, 0, 35), '#000');
  neon(context, oval(0, 0, 35), POCKET, 4.5);
});

/** A hull is one plate, so many times round: a trefoil, a rosette of spears, a keep and a star. */
const HULLS: [string, number][] = [
  ['M22-10 46-43 72 0 46 43 22 10z', 3],
  ['M20-6H52L60-26 86 0 60 26 52 6H20z', 5],
  ['M22-12 52-30H72v18H60v24H72v18H52L22 12z', 6],
  ['M22-8 44-15 92 0 44 15 22 8z', 9],
];
export const CARRIERS = HULLS.map(([plate, count]) =>
  body(38, (context) => {
    around(context, count, () => {
      fill(context, plate, linear(context, 22, -20, 60, 20, '#901c44', '#180410'));
      neon(context, plate, HOSTILE, 2.8);
    });
    fill(context, oval(0, 0, 24), radial(context, 0, 0, 24, '#fff', '#ffb0c8', css(HOSTILE), '#400818'));
  }),
);

// The rest are white, to be tinted.

export const DOT = sprite(8, 8, (context) => fill(context, oval(0, 0, 3.5), '#fff'));
/** Its head is at the origin. */
export const TAIL = square(64, (context) => {
  for (const width of [95, 65, 35])
    fill(
      context,
      `M0 ${width}Q-40 ${width}-100 0Q-40-${width} 0-${width}z`,
      linear(context, -100, 0, 0, 0, '#fff0', '#fff4', '#fff7', '#fff0'),
    );
});
export const RAIL = sprite(4, 22, (context) =>
  fill(
    context,
    box(-9, -11, 18, 22),
    linear(context, 0, -11, 0, 11, ...[...'0124ff4210'].map((alpha) => `#fff${alpha}`)),
  ),
);
