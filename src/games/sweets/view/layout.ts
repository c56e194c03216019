import type { Board } from '../rules/board.js';

export const TRAY_RIM = 0.17;

/** Where things stand in a view. Lengths are in cells, from the view's top left. */
export interface Layout {
  cellPx: number;
  width: number;
  height: number;
  /** Sweetly is beside the board, not above it. */
  beside: boolean;
  /** The board's top left corner, and the centres of the rest. */
  board: { x: number; y: number };
  hero: { x: number; y: number; size: number };
  meter: { x: number; y: number; width: number; height: number };
  counterY: number;
}

const MARGIN = TRAY_RIM + 0.12;

/** `heroShare` is Sweetly's part of the height, where she stands beside the board. */
export function layOut(widthPx: number, heightPx: number, { cols, rows }: Board, heroShare: number): Layout {
  const fit = (across: number, down: number): number =>
    Math.min(across / (cols + 2 * MARGIN), down / (rows + 2 * MARGIN));
  const beside = widthPx > 1.1 * heightPx;
  const cellPx = beside ? fit(widthPx * 0.66, heightPx * 0.96) : fit(widthPx, heightPx * 0.745);
  const [width, height] = [widthPx / cellPx, heightPx / cellPx];
  const frame = { cellPx, width, height, beside };

  if (beside) {
    const size = Math.min(width - cols - 4 * MARGIN, height * heroShare);
    const gap = Math.max((width - size - cols) / 4, MARGIN * 1.2);
    const boardX = width - cols - gap;
    const hero = { x: (boardX - TRAY_RIM) / 2, y: height * 0.84 - size * 0.46, size };
    return {
      ...frame,
      hero,
      board: { x: boardX, y: (height - rows) / 2 + height * 0.008 },
      meter: { x: hero.x, y: height * 0.935, width: size * 0.86, height: height * 0.05 },
      counterY: height * 0.76,
    };
  }
  const above = Math.min(height - rows - 2 * MARGIN, width * 0.5);
  const size = above * 0.96;
  const meterWidth = width * 0.9 - size * 1.1;
  return {
    ...frame,
    hero: { x: width * 0.015 + size / 2, y: above * 0.58, size },
    board: { x: (width - cols) / 2, y: (above + height - rows) / 2 },
    meter: { x: width * 0.93 - meterWidth / 2, y: above * 0.8, width: meterWidth, height: width * 0.06 },
    counterY: above * 0.94,
  };
}
