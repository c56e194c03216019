import type { Sprite } from '../../../../contract/sprite.js';
import { times } from '../../../../core/times.js';
import { halo, twinkle } from '../../../../kit/lights.js';
import {
  around,
  box,
  type Context,
  fill,
  linear,
  outlined,
  oval,
  radial,
  sprite,
  square,
  stroke,
} from '../../../../kit/paint.js';
import type { Instrument } from '../../rules/grand-tour/state.js';
import { css, DANGER, FUEL, GOLD } from './colours.js';

const EDGE = '#0a0e20';

/** A star-shaped path on a field from -100 to 100, whose corners are at each of `radii` in turn. */
const spiked = (corners: number, radii: number[]): string =>
  `M${times(corners, (at) => {
    const [angle, radius] = [(2 * Math.PI * at) / corners, radii[at % radii.length]];
    return [Math.sin(angle) * radius, -Math.cos(angle) * radius];
  })}z`;

const softLine = (thickness: number, ...colours: string[]): Sprite =>
  sprite(4, thickness, (context) =>
    fill(
      context,
      box(-9, -99, 18, 198),
      linear(context, 0, -thickness / 2, 0, thickness / 2, '#fff0', ...colours, '#fff0'),
    ),
  );

export const THREAD = softLine(2.4, '#fff');
export const STROKE = softLine(5, '#fff', '#fff', '#fff');
export const BAND = softLine(30, '#fff8', '#fff', '#fff8');
export const GLOW = halo(100);
export const SPARK = twinkle(20);
export const DOT = square(6, (context) => fill(context, oval(0, 0, 90), '#fff'));
export const STAR = square(20, (context) => outlined(context, spiked(10, [84, 38]), '#fff', EDGE, 8));
export const CHEVRON = square(20, (context) => stroke(context, 'M-35-70 35 0-35 70', '#fff', 34));
export const CROSS = square(22, (context) => stroke(context, 'M-65-65 65 65M-65 65 65-65', css(DANGER), 44));
export const WAVE = square(240, (context) =>
  fill(
    context,
    oval(0, 0, 100),
    radial(context, 0, 0, 100, ...times(12, () => '#fff0'), '#fff2', '#fff5', '#fff', '#fff0'),
  ),
);

/** It opens to the right from its left edge, fading as it goes: a flame, a beam or a comet's tail. */
export const CONE = square(100, (context) => {
  for (let width = 20; width <= 100; width += 10)
    fill(
      context,
      `M-100 0Q-70 ${-width * 0.8} 100 ${-width}V${width}Q-70 ${width * 0.8}-100 0`,
      linear(context, -100, 0, 100, 0, '#fff4', '#fff2', '#fff1', '#fff0'),
    );
});

function spikes(context: Context, path: string): void {
  fill(context, oval(0, 0, 100), radial(context, 0, 0, 100, '#f248', '#f246', '#f240'));
  outlined(context, path, radial(context, 10, 10, 80, '#200818', '#580c28', '#d82848'), css(DANGER), 4);
}

/** Both are 20 in radius to the probe, and a little more to the eye. */
export const ICE = square(62, (context) => {
  spikes(context, spiked(14, [84, 48, 68, 44, 78, 52]));
  stroke(context, 'M0-80-8-6 62 50M-8-6-64 14M-8-6 52-42M-8-6-30 60', '#ffb0b880', 3);
});
export const MOON = square(66, (context) => {
  spikes(context, spiked(28, [82, 58]));
  fill(context, oval(0, 0, 58), radial(context, 26, 22, 95, '#ffe0e0', '#b0788c', '#381830'));
  around(context, 4, (at) => fill(context, oval(14 + at * 8, 0, 6 + at * 2), '#30102048'));
});

/** Night falls on the side away from the Sun, which is to the right. */
export const SHADE = square(140, (context) =>
  fill(
    context,
    oval(0, 0, 100),
    radial(context, 45, 0, 150, '#fff3', '#0210', '#02104020', '#020828a0', '#010414e0'),
  ),
);

export const HULL = square(16, (context) => {
  outlined(context, spiked(6, [84]), linear(context, -80, -80, 80, 80, '#ffe090', '#f07810'), EDGE, 10);
  fill(context, oval(0, 0, 46), radial(context, 0, 0, 46, '#58b8f0', '#fff', '#fff'));
});
/** Its root is at the sprite's centre. */
export const PANEL = sprite(44, 9, (context) => {
  outlined(context, box(6, -3, 14, 6), linear(context, 6, 0, 20, 0, '#2c5cf0', '#90c8ff'), '#fff', 0.8);
  stroke(context, 'M10.7-3v6M15.3-3v6', '#0c1c58', 0.6);
});

const badge = (path: string): Sprite =>
  square(34, (context) => {
    outlined(context, oval(0, 0, 88), EDGE, css(FUEL), 8);
    stroke(context, path, '#fff', 14);
  });
export const BADGES: Record<Instrument, Sprite> = {
  lens: badge('M-58 0Q0-66 58 0 0 66-58 0M0-6v12'),
  ionDrive: badge('M16-56-30 8H30L-16 56'),
  sparePanel: badge('M-45 0h90M0-45v90'),
};

/** It is flown through to the right. */
export const HOOP = square(100, (context) => {
  stroke(context, oval(0, 0, 34, 86), `${css(GOLD)}50`, 20);
  stroke(context, oval(0, 0, 34, 86), '#ffe8a0', 7);
});

const labels = new Map<string, Sprite>();

export function label(text: string): Sprite {
  const made =
    labels.get(text) ??
    sprite(8 + 17 * text.length, 30, (context) => {
      context.font = '700 26px system-ui,sans-serif';
      context.textAlign = 'center';
      context.strokeStyle = EDGE;
      context.lineWidth = 5;
      context.strokeText(text, 0, 9);
      context.fillStyle = '#fff';
      context.fillText(text, 0, 9);
    });
  labels.set(text, made);
  return made;
}
