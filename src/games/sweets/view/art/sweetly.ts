import {
  apart,
  type Context,
  fill,
  linear,
  mirrored,
  outlined,
  oval,
  radial,
  stroke,
} from '../../../../kit/paint.js';
import { COCOA } from './sweets.js';

// On a field from -100 to 100. Her moods run from 0, yellow and drooping, to 4, gleaming and strong.

export type Mouth = 'resting' | 'open' | 'chewing';
export const MOUTH_Y = 14;

const ENAMEL = [
  ['#ecd675', '#c9a53a'],
  ['#f6e79e', '#dcbf62'],
  ['#fdf5cf', '#e8d59a'],
  ['#fffef6', '#e6dfd6'],
  ['#ffffff', '#cfe6fa'],
];
const TOOTH =
  'M0-52C14-52 20-64 38-62C62-58 66-28 60-4C55 16 50 28 47 52C45 74 38 88 28 88C14 88 16 48 0 48S-14 88-28 88C-38 88-45 74-47 52C-50 28-55 16-60-4C-66-28-62-58-38-62C-20-64-14-52 0-52';
/** The right arm, and where its hand is. */
const ARMS: [string, number, number][] = [
  ['M52 14Q64 30 60 54', 60, 56],
  ['M52 12Q68 22 70 44', 70, 46],
  ['M52 12Q72 18 80 26', 81, 27],
  ['M54 8Q76 4 84-14', 85, -16],
  ['M54 10H84V-16', 83, -22],
];

function crown(context: Context, mood: number): void {
  const bright = mood > 1;
  context.translate([26, 15, 6, 0, 0][mood], [-62, -61, -60, -59, -60][mood]);
  context.rotate([0.55, 0.3, 0.1, 0, 0][mood]);
  if (mood === 4) context.scale(1.25, 1.25);
  outlined(
    context,
    'M-16 4L-21-18-9-9 0-23 9-9 21-18 16 4Q0 8-16 4',
    bright ? '#ffd34d' : '#c2a969',
    COCOA,
    3,
  );
  fill(context, oval(0, -3, 4), bright ? '#ff5c8a' : '#9b7f7a');
}

export function paintBody(context: Context, mood: number, isCrowned: boolean): void {
  const [light, shade] = ENAMEL[mood];
  const [arm, handX, handY] = ARMS[mood];
  if (mood === 4) {
    outlined(
      context,
      'M-44 0Q-78 40-84 78Q-60 68-44 80Q0 66 44 80Q60 68 84 78Q78 40 44 0z',
      linear(context, 0, 0, 0, 80, '#d3185f', '#ff6f9f'),
      COCOA,
      3,
    );
  }
  mirrored(context, 'x', () => {
    const hand = oval(handX, handY, mood === 4 ? 11 : 7);
    const muscle = oval(68, 3, mood === 4 ? 11 : 0);
    stroke(context, arm, COCOA, 16);
    for (const shape of [hand, muscle]) stroke(context, shape, COCOA, 7);
    stroke(context, arm, light, 9);
    for (const shape of [hand, muscle]) fill(context, shape, light);
  });
  outlined(context, TOOTH, radial(context, -16, -22, 112, light, light, shade), COCOA, 3.5);
  stroke(context, 'M-50-26Q-50-48-34-51', mood > 1 ? '#fff' : '#fff6', 6);
  stroke(context, 'M-8-44Q0-39 10-44', shade, 3);
  const stains = [oval(40, -42, 9, 6, 0.6), oval(-32, 54, 6, 9), oval(34, 44, 5), oval(-46, 14, 4)];
  for (const stain of stains.slice(0, [4, 2, 0, 0, 0][mood])) fill(context, stain, '#9c7a2055');
  if (!mood) outlined(context, 'M-56-46Q-47-32-50-27Q-56-20-62-27Q-65-32-56-46', '#9fdcff', COCOA, 2);
  if (isCrowned) apart(context, () => crown(context, mood));
}

function eye(context: Context, mood: number, shut: boolean): void {
  if (mood < 2) stroke(context, 'M15 3Q24 8 34 3', '#8a6a3080', 2.5);
  stroke(
    context,
    [
      'M14-31Q26-29 37-20',
      'M15-32Q26-32 35-26',
      'M16-31Q24-35 33-31',
      'M15-33Q24-39 33-34',
      'M14-32Q25-40 35-36',
    ][mood],
    COCOA,
    3,
  );
  if (shut) return stroke(context, mood < 2 ? 'M14-8Q24-1 34-8' : 'M14-9Q24-21 34-9', COCOA, 4);
  fill(context, oval(24, -12, 9.5, 12), COCOA);
  if (mood < 2) {
    const lid = mood ? -16 : -10;
    fill(context, `M12-26H36V${lid + 2}L12 ${lid - 2}z`, ENAMEL[mood][0]);
    return stroke(context, `M13 ${lid - 2}L37 ${lid + 2}`, COCOA, 3.5);
  }
  return stroke(context, 'M31-19l7-4M33-14l6-1', COCOA, 2.5);
}

function mouth(context: Context, mood: number, shape: Mouth): void {
  const opening = (path: string | Path2D, teeth: boolean): void => {
    outlined(context, path, '#8e1740', COCOA, 2.5);
    context.clip(new Path2D(path));
    fill(context, oval(0, 30, 12, 10), '#ff8aa8');
    if (teeth) fill(context, 'M-24 0H24V13H-24z', '#fff');
  };
  if (shape === 'open') opening(oval(0, 21, 22, 20), false);
  else if (shape === 'chewing')
    stroke(context, 'M-12 16Q-6 22 0 16Q6 22 12 16M-19 10Q-24 16-19 23M19 10Q24 16 19 23', COCOA, 3.5);
  else if (mood < 3)
    stroke(context, ['M-11 22Q0 11 11 22', 'M-8 17H8', 'M-12 12Q0 25 12 12'][mood], COCOA, 3.5);
  else opening(mood === 3 ? 'M-13 10H13Q12 26 0 26T-13 10' : 'M-20 7H20Q18 31 0 31T-20 7', mood === 4);
}

export function paintFace(context: Context, mood: number, shape: Mouth, blinking: boolean): void {
  const shut = blinking || shape === 'chewing';
  context.translate(0, [6, 3, 0, 0, -1][mood]);
  mirrored(context, 'x', () => {
    fill(
      context,
      oval(38, 9, shape === 'chewing' ? 13 : 10, 7),
      `#ff7aa8${['18', '40', '70', '90', 'a8'][mood]}`,
    );
    eye(context, mood, shut);
  });
  // The light comes from one side, so the glints aren't mirrored.
  for (const x of shut ? [] : [-24, 24]) {
    fill(context, oval(x - 3, [-5, -10, -16, -16, -16][mood], [2, 2.6, 3.6, 4, 4.6][mood]), '#fff');
    if (mood > 2) fill(context, oval(x + 3.5, -6, 2), '#fff');
  }
  apart(context, () => mouth(context, mood, shape));
}
