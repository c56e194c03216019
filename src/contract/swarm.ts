import type { Sprite } from './sprite.js';

/** How to draw one member of a swarm. Angles are in radians, and colours are 0xRRGGBB. */
export interface Look {
  angle?: number;
  scale?: number;
  /** Defaults to `scale`. */
  scaleY?: number;
  alpha?: number;
  /** Multiplies the sprite's colours. */
  tint?: number;
  /** Adds light to what is behind, in place of covering it. */
  glow?: boolean;
}

/** Draws many small things in one batch, where a game object for each would cost too much. Later calls cover earlier ones. */
export interface Batch {
  /** Draws a sprite with its centre at `x`, `y`. */
  sprite(sprite: Sprite, x: number, y: number, look?: Look): void;
  /**
   * Bends a slice of a sprite, between two fractions of its width, onto four points.
   * `corners` holds x and y of the slice's top left, bottom left, top right and bottom right.
   */
  slice(sprite: Sprite, from: number, to: number, corners: ArrayLike<number>, look?: Look): void;
  /** Maps four places in a sprite, as fractions of its size, onto four points. Both go round in order, as x, y, x, y. */
  patch(sprite: Sprite, points: ArrayLike<number>, places: ArrayLike<number>, look: Look): void;
  /** Stretches the middle of a sprite between two points. The line is as thick as the sprite is high. */
  line(sprite: Sprite, x: number, y: number, toX: number, toY: number, look?: Look): void;
}

/** Speeds are in units a second. Each particle varies at random below `speed`, `seconds` and `scale`. */
export interface Burst {
  sprite: Sprite;
  count: number;
  speed: number;
  seconds: number;
  /** The middle of the spray and its width, in radians. The default is all round. */
  angle?: number;
  spread?: number;
  /** The source's own velocity. */
  vx?: number;
  vy?: number;
  tints?: readonly number[];
  scale?: number;
  /** The scale at the end of its life, as a multiple of the first. */
  endScale?: number;
  gravity?: number;
  /** The rate at which it slows, a second. */
  drag?: number;
  /** The fastest turn, in radians a second. */
  spin?: number;
  alpha?: number;
  glow?: boolean;
  /** Never turned or resized at random, for pixel art. */
  upright?: boolean;
}

/** Sparks, smoke and crumbs. They live outside Kaboom, so they last through a change of scene or size. */
export interface Particles {
  emit(x: number, y: number, burst: Burst): void;
  /** `age` is in seconds. */
  remove(isGone: (x: number, y: number, age: number) => boolean): void;
  draw(batch: Batch): void;
}
