import { mix } from '../../../../kit/motion.js';
import {
  box,
  type Context,
  fill,
  linear,
  mirrored,
  outlined,
  oval,
  radial,
  roundedBox,
  sprite,
  stroke,
} from '../../../../kit/paint.js';

// Noses point right.

const EDGE = '#0a0e20';
const BELL = 'M-9-2Q-13-2.6-16.5-5.2V5.2Q-13 2.6-9 2z';

function panel(context: Context): void {
  stroke(context, 'M0 6V11', '#d8dce8', 1.4);
  outlined(
    context,
    box(-5.5, 10, 11, 15),
    linear(context, -5, 10, 5, 25, '#2c5cd8', '#78b4ff', '#2444b0'),
    '#e8ecf8',
    0.5,
  );
  stroke(context, 'M0 10V25M-5.5 13.8h11M-5.5 17.5h11M-5.5 21.2h11', '#0c1c58a0', 0.45);
}

export const PROBE = sprite(46, 54, (context) => {
  mirrored(context, 'y', () => panel(context));
  outlined(context, BELL, linear(context, 0, -5, 0, 5, '#b8bcc8', '#6c7080', '#3c404c'), EDGE, 0.5);
  mirrored(context, 'y', () => {
    outlined(context, oval(-7.5, 5.2, 2.6), radial(context, -8.2, 4.4, 3.4, '#fff', '#a8b0c4'), EDGE, 0.4);
    outlined(context, box(4.5, 6.5, 2.6, 2.2), '#f0f0f8', EDGE, 0.4);
  });
  outlined(
    context,
    'M-9-4L-5.5-7.5H5L8-4.5V4.5L5 7.5H-5.5L-9 4z',
    linear(context, -6, -8, 6, 8, '#ffd070', '#ff8c1e', '#c8500c'),
    EDGE,
    0.55,
  );
  stroke(context, 'M-5.5-7V7M5-7V7M-4-5l3 2 4-2M-4 5l4-1 3 2', '#8c340870', 0.5);
  outlined(context, oval(0, 0, 2.4), radial(context, -0.7, -0.7, 3, '#c8f8ff', '#1c5c98'), '#fff0d0', 0.5);
  stroke(context, 'M13-6.5L19.5 0 13 6.5M12 0H20', '#e8ecf8', 0.55);
  outlined(
    context,
    'M14-10Q2.5 0 14 10Q11.5 0 14-10',
    linear(context, 0, -10, 0, 10, '#fff', '#dce4f4', '#98a4c0'),
    EDGE,
    0.45,
  );
  fill(context, oval(20, 0, 1.2), '#fff');
});

/** The nozzle in white, to be tinted by its heat. */
export const NOZZLE = sprite(36, 12, (context) =>
  fill(context, BELL, linear(context, -17, 0, -9, 0, '#fff', '#fffa')),
);

/** Its root is at the sprite's centre. */
export const FLAME = sprite(90, 14, (context) => {
  fill(
    context,
    'M0-4.5Q-14-7.5-44 0Q-14 7.5 0 4.5z',
    linear(context, 0, 0, -44, 0, '#9cc8ff', '#ff9c5c90', '#ff6c3c00'),
  );
  fill(context, 'M0-3Q-8-3.5-22 0Q-8 3.5 0 3z', linear(context, 0, 0, -22, 0, '#fff', '#fff0'));
});

export const MISSILE = sprite(22, 9, (context) => {
  outlined(context, 'M-9.5-3.6L-4.5-1V1L-9.5 3.6zM3-2.4L5-1V1L3 2.4z', '#aab4cc', EDGE, 0.3);
  outlined(
    context,
    roundedBox(-8.5, -1.4, 17.5, 2.8, 1.4),
    linear(context, 0, -1.4, 0, 1.4, '#fff', '#b8c0d4'),
    EDGE,
    0.35,
  );
  for (const [x, colour] of [
    [5, '#f04830'],
    [1, '#ffc030'],
    [-3, '#f04830'],
  ] as const)
    fill(context, box(x, -1.4, 1.5, 2.8), colour);
});

/** From dull red, through orange and yellow, to white. */
const BLACK_BODY = [
  [90, 0, 0],
  [220, 30, 0],
  [255, 120, 10],
  [255, 200, 90],
  [255, 246, 230],
];

export function heatColour(heat: number): number {
  const place = heat * (BLACK_BODY.length - 1);
  const [cooler, hotter] = [BLACK_BODY[Math.floor(place)], BLACK_BODY[Math.ceil(place)]];
  return cooler.reduce(
    (colour, channel, at) => (colour << 8) | Math.round(mix(channel, hotter[at], place % 1)),
    0,
  );
}
