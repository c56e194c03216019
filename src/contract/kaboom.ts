import type { Comp, DrawSpriteOpt, EmptyComp, KaboomCtx, SpriteComp } from 'kaboom';
import type { LeftOut } from './left-out.js';
import type { Sprite } from './sprite.js';
import type { Batch } from './swarm.js';

export interface PaintOpt {
  /** Adds light to what is behind, in place of covering it. */
  glow?: boolean;
}

export interface PaintedComp extends SpriteComp {
  /** Set it to change the pose or the costume. */
  picture: Sprite;
}

export interface BitmapComp extends Comp {
  /** Call it after changing the image's pixels. */
  upload(): void;
}

/** What our Kaboom plug-in adds. */
export interface ArcadePlugin {
  /**
   * Kaboom's `sprite` component for art drawn in code, centred and in the scene's units. It is painted for the camera's
   * scale at that moment, so call `camScale` first.
   */
  painted(picture: Sprite, opt?: PaintOpt): PaintedComp;
  /** Likewise, `drawSprite`. */
  drawPainted(picture: Sprite, opt?: PaintOpt & Omit<DrawSpriteOpt, 'sprite'>): void;
  /** A component that draws a swarm, under its object's position, scale and angle. */
  swarm(draw: (batch: Batch) => void): EmptyComp;
  /** A component for pixels that a scene changes, drawn one to a unit with hard edges, from the top left. */
  bitmap(image: ImageData): BitmapComp;
  /** The screen's pixels to each of `width()` and `height()`. */
  pixelRatio(): number;
}

/** The `k` of every scene. Its time stands still in a pause, and `shake` does nothing under reduced motion. */
export type Kaboom = Omit<KaboomCtx, LeftOut[keyof LeftOut]> & ArcadePlugin;
