/**
 * A picture as a recipe. The stage paints it when it is first drawn, at the size that it has on the screen,
 * and again when that changes, so it is always sharp. Sizes are in the scene's own units.
 */
export interface Sprite {
  width: number;
  height: number;
  /** @internal For art that has no more detail than this across, which the GPU enlarges as well as a canvas would. */
  mostPixels?: number;
  /** The origin is the sprite's centre. */
  paint(context: CanvasRenderingContext2D): void;
}
