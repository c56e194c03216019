// Measures and paint that the parts of the picture share. In the world, y is 0 at the tower's foot.
import type { Sprite } from 'arcade-elements/kit';

export const STOREY_HEIGHT = 40;

/** The kit draws particles at 1000. None may hide what the player aims with. */
export const Z = {
  sky: 0,
  lake: 1,
  clouds: 2,
  island: 3,
  halo: 4,
  tower: 5,
  debris: 6,
  load: 1001,
  crane: 1002,
};

/** The y of the floor of a storey, where the lowest is number 0. */
export const floorY = (level: number): number => -level * STOREY_HEIGHT;

/** From 0 to 1, and always the same for one thing, so that a rebuilt scene has every star where it was. */
export const scatter = (at: number, trait: number): number =>
  Math.abs(Math.sin(at * 12.9898 + trait * 78.233) * 43758.5453) % 1;

/** The same place on a loop of this length. */
export const wrap = (place: number, length: number): number => ((place % length) + length) % length;

/** A picture can also be drawn in code. This soft white light is tinted for stars, sparks and halos. */
export const GLOW: Sprite = {
  width: 64,
  height: 64,
  paint(context) {
    const light = context.createRadialGradient(0, 0, 0, 0, 0, 32);
    for (let out = 0; out <= 1; out += 0.125) light.addColorStop(out, `rgb(255 255 255 / ${(1 - out) ** 2})`);
    context.fillStyle = light;
    context.fillRect(-32, -32, 64, 64);
  },
};

const whiteShape = (width: number, height: number, path: string): Sprite => ({
  width,
  height,
  paint(context) {
    context.fillStyle = '#fff';
    context.fill(new Path2D(path));
  },
});

export const SPARK = whiteShape(16, 16, 'M0-8Q1-1 8 0 1 1 0 8-1 1-8 0-1-1 0-8z');
export const PETAL = whiteShape(12, 8, 'M-6 0Q1-7 6-2L4 0l2 2Q1 7-6 0z');
export const CORD = whiteShape(8, 4, 'M-4-.8h8V.8h-8z');
export const SUN = whiteShape(70, 70, 'M0-34a34 34 0 0 0 0 68 34 34 0 0 0 0-68');
export const RAY = whiteShape(32, 4, 'M-16 0 14-2a2 2 0 0 1 0 4z');
