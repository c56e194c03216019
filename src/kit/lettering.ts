import type { Context } from './paint.js';

interface Lettering {
  font: string;
  /** How far below the origin the baseline lies. */
  baseline: number;
  edge: string;
  /** Half of it lies outside the letters. */
  edgeWidth: number;
  /** White unless given, so that it can be tinted. */
  colour?: string;
  /** Longer text is squeezed to this width. */
  widest?: number;
}

/** Paints centred text with an edge, which keeps it readable over any scenery. */
export function paintLettering(
  context: Context,
  text: string,
  { font, baseline, edge, edgeWidth, colour = '#fff', widest }: Lettering,
): void {
  context.font = font;
  context.textAlign = 'center';
  context.strokeStyle = edge;
  context.lineWidth = edgeWidth;
  context.strokeText(text, 0, baseline, widest);
  context.fillStyle = colour;
  context.fillText(text, 0, baseline, widest);
}
