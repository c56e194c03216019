import type { Sprite } from '../../../../contract/sprite.js';
import { box, fill, sprite } from '../../../../kit/paint.js';

// Sizes are even, so that a sprite's centre lies on a corner between pixels.

/** `colourAt` is given each pixel's centre, from the sprite's own. */
function pixels(
  width: number,
  height: number,
  colourAt: (x: number, y: number) => string | false | undefined,
): Sprite {
  return sprite(width, height, (context) => {
    for (let y = -height / 2; y < height / 2; y++) {
      for (let x = -width / 2; x < width / 2; x++) {
        context.fillStyle = colourAt(x + 0.5, y + 0.5) || '#0000';
        context.fillRect(x, y, 1, 1);
      }
    }
  });
}

function ball(width: number, height: number, [edge, shade, base, light]: string[]): Sprite {
  return pixels(width + 2, height + 2, (x, y) => {
    const within = (dx: number, dy: number): boolean => Math.hypot((x + dx) / width, (y + dy) / height) < 0.5;
    if (!within(0, 0)) return (within(1, 0) || within(-1, 0) || within(0, 1) || within(0, -1)) && edge;
    if (Math.hypot(x / width + 0.2, y / height + 0.28) < 0.13) return light;
    return within(1, 1) ? base : shade;
  });
}

const poses = (colours: string[]): Record<'round' | 'squashed' | 'stretched', Sprite> => ({
  round: ball(8, 8, colours),
  squashed: ball(10, 6, colours),
  stretched: ball(6, 10, colours),
});

export const INK = 0x140c20;
export const PLAYERS = [
  poses(['#140c20', '#f0961e', '#ffd83a', '#fffbd0']),
  poses(['#140c20', '#1ea08c', '#4cf0c0', '#e0fff4']),
];
export const PLAYER_TINTS = [0xffd83a, 0x4cf0c0];

export const BOMB = ball(8, 8, ['#b8b4d8', '#14122a', '#302e50', '#e8e8ff']);
export const BOMB_FLASH = ball(8, 8, ['#fff0d0', '#c81e32', '#ff4a3a', '#fff']);

function fuse(length: number, spark?: 'small' | 'large'): Sprite {
  return sprite(12, 24, (context) => {
    const dab = (colour: string, x: number, y: number, width = 1, height = 1): void =>
      fill(context, box(x, y, width, height), colour);
    dab('#74708c', -1, -5, 2);
    for (let part = 0; part < length; part++) dab('#e8d0a0', part >> 1, -6 - part);
    if (!spark) return;
    const [tipX, tipY, reach] = [length >> 1, -6 - length, spark === 'large' ? 1 : 0];
    dab('#ff8a2a', tipX - 1 - reach, tipY, 3 + 2 * reach);
    dab('#ff8a2a', tipX, tipY - 1 - reach, 1, 3 + reach);
    dab('#fff', tipX, tipY);
  });
}

/** Centred on their bomb. Those that burn go by their length, and then by the two frames of their spark. */
export const UNLIT_FUSE = fuse(3);
export const BURNING_FUSES = [0, 1, 2, 3].map((length) => [fuse(length, 'small'), fuse(length, 'large')]);

export const MARKER = pixels(
  8,
  6,
  (x, y) => Math.abs(x) + y < 3.5 && (Math.abs(x) + y > 2.5 || y < -2 ? '#140c20' : '#fff'),
);

export const ring = (radius: number, dashed: boolean): Sprite =>
  pixels(2 * Math.ceil(radius), 2 * Math.ceil(radius), (x, y) => {
    const distance = Math.hypot(x, y);
    if (distance >= radius) return false;
    return distance < radius - 1
      ? '#ffffff24'
      : (!dashed || Math.sin(Math.atan2(y, x) * 14) > -0.3) && '#fff';
  });

/** A blast from its first flash to its last hollow flames. */
export const FIREBALL = [0, 1, 2, 3, 4].map((frame) =>
  pixels(62, 62, (x, y) => {
    const turn = Math.atan2(y, x);
    const reach = [23, 28, 29, 29.5, 30][frame] + (frame && Math.sin(turn * 9 + frame));
    const inward = reach - Math.hypot(x, y) + ((x + y) % 2 ? 0.7 : 0);
    const hollow = inward > [99, 99, 17, 8, 3][frame] + 2 * Math.sin(turn * 7);
    const colours = ['#c8283c', '#ff6a2a', '#ffb43a', '#ffe68a'];
    return inward > 0 && !hollow && colours[Math.min(3, Math.floor(inward / (1.5 + frame * 1.2)))];
  }),
);

export const CHUNK = pixels(2, 2, () => '#fff');
export const SPARK = pixels(2, 2, (x, y) => x < 0 && y < 0 && '#fff');
export const SMOKE = pixels(10, 10, (x, y) => Math.hypot(x, y) < 5 && (x + y > 2 ? '#bbb' : '#fff'));

export const BRICKS = pixels(16, 16, (x, y) => {
  const row = Math.floor(y + 8);
  const col = Math.floor(x + 8 + (row < 8 ? 0 : 8)) % 16;
  if (row % 8 === 7 || col === 15) return '#38344c';
  return row % 8 === 0 || col === 0 ? '#9c98b0' : (row * 5 + col * 3) % 17 ? '#74708c' : '#5c5874';
});
