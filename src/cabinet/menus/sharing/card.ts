import { windowOf } from '../../../dom/window-of.js';

export interface Caption {
  title: string;
  score: number;
  /** The medal's colour, if the run earned one. */
  metal?: string;
  site: string;
}

/** Enough to be sharp in a chat, and small enough to send. */
const LONGER_SIDE_PX = 1080;

/** A still with a band below it for the score, in the colours and letters of `styled`, which is a heading. */
export function drawCard(still: HTMLCanvasElement, caption: Caption, styled: Element): HTMLCanvasElement {
  const { fontFamily, fontWeight } = windowOf(styled).getComputedStyle(styled);
  const frame = windowOf(styled).getComputedStyle(styled.closest('.stage') ?? styled);
  const scale = LONGER_SIDE_PX / Math.max(still.width, still.height);
  const [width, height] = [still.width, still.height].map((side) => Math.round(side * scale));
  const band = Math.round(Math.min(width / 6, 150));
  const card = Object.assign(document.createElement('canvas'), { width, height: height + band });
  const pen = card.getContext('2d');
  if (!pen) return card;
  pen.fillStyle = frame.backgroundColor;
  pen.fillRect(0, 0, width, card.height);
  pen.drawImage(still, 0, 0, width, height);

  const margin = band * 0.25;
  const middle = height + band / 2;
  const write = (text: string, font: string, fill: string, x: number, y: number, room: number): number => {
    Object.assign(pen, { font, fillStyle: fill, textBaseline: 'middle' });
    pen.fillText(text, x, y, room);
    return Math.min(room, pen.measureText(text).width);
  };
  pen.textAlign = 'right';
  const scoreFont = `${fontWeight} ${band * 0.62}px ${fontFamily}`;
  let edge = width - margin;
  edge -=
    margin +
    write(
      String(caption.score),
      scoreFont,
      frame.getPropertyValue('--_a'),
      edge,
      middle + band * 0.03,
      width * 0.4,
    );
  if (caption.metal) {
    const radius = band * 0.2;
    drawMedal(pen, edge - radius, middle, radius, caption.metal);
    edge -= 2 * radius + margin;
  }
  pen.textAlign = 'left';
  const room = edge - margin;
  write(
    caption.title,
    `700 ${band * 0.27}px ${frame.fontFamily}`,
    frame.color,
    margin,
    middle - band * 0.15,
    room,
  );
  pen.globalAlpha = 0.75;
  write(caption.site, `${band * 0.2}px ${frame.fontFamily}`, frame.color, margin, middle + band * 0.19, room);
  return card;
}

function drawMedal(pen: CanvasRenderingContext2D, x: number, y: number, radius: number, metal: string): void {
  for (const [share, fill] of [
    [1, metal],
    [0.78, '#0004'],
    [0.68, metal],
  ] as const) {
    pen.fillStyle = fill;
    pen.beginPath();
    pen.arc(x, y, radius * share, 0, 2 * Math.PI);
    pen.fill();
  }
}
