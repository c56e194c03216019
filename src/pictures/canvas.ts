export type Context = CanvasRenderingContext2D;

/** In software, like every sprite that it will be painted into. */
export function newCanvas(width: number, height = width): Context {
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(1, Math.round(width));
  canvas.height = Math.max(1, Math.round(height));
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('the browser has no memory left for it');
  context.imageSmoothingQuality = 'high';
  return context;
}

/** From 0 to 1. */
export const lightnessOf = (colour: number): number =>
  (0.3 * (colour >> 16) + 0.59 * ((colour >> 8) & 255) + 0.11 * (colour & 255)) / 255;

export const colourFrom = (channels: ArrayLike<number>, share = 1): number =>
  ((channels[0] * share) << 16) | ((channels[1] * share) << 8) | (channels[2] * share);

/** Draws a picture about the origin, at a multiple of its size in pixels. */
export function drawCentred(context: Context, picture: HTMLCanvasElement, scale: number): void {
  const [width, height] = [picture.width * scale, picture.height * scale];
  context.imageSmoothingQuality = 'high';
  context.drawImage(picture, -width / 2, -height / 2, width, height);
}
