import type { Sprite } from '../../../../contract/sprite.js';
import { cssColour } from '../../../../core/css-colour.js';
import {
  apart,
  around,
  box,
  type Context,
  fill,
  linear,
  outlined,
  oval,
  roundedBox,
  sprite,
  square,
  stroke,
} from '../../../../kit/paint.js';
import { type Layout, TRAY_RIM } from '../layout.js';

const ROSE = '#f78fb3';

function paintRoom(context: Context, { width, height, hero, counterY, beside }: Layout): void {
  const unit = hero.size / 100;
  const stripe = 15 * unit;
  fill(context, box(-1, -1, width + 2, height + 2), linear(context, 0, 0, 0, height, '#ffe0ea', '#fff0e6'));
  for (let x = 0; x < width; x += 2 * stripe) fill(context, box(x, 0, stripe, height), '#ffffff60');
  fill(
    context,
    box(-1, counterY, width + 2, height),
    linear(context, 0, counterY, 0, height, '#e2d0ff', '#bfa2f5'),
  );
  fill(context, box(-1, counterY - unit, width + 2, 3 * unit), '#fff');
  const drop = (beside ? 4 : 1) * unit;
  for (let at = 0; at * stripe < width; at++) {
    const scallop = `M${at * stripe} -1V${drop}a${stripe / 2} ${stripe / 2.6} 0 0 0 ${stripe} 0V-1z`;
    apart(context, () => {
      context.translate(0, 1.6 * unit);
      fill(context, scallop, '#c2276b22');
    });
    fill(context, scallop, at % 2 ? '#fff' : ROSE);
  }
  apart(context, () => {
    context.translate(hero.x, hero.y + hero.size * 0.44);
    context.scale(unit, unit * 0.2);
    around(context, 20, () => fill(context, oval(42, 0, 7), '#fff'));
    fill(context, oval(0, 0, 43), '#fff');
    fill(context, oval(0, 0, 28), '#5b2b4520');
  });
}

/** The patisserie, as one picture that fills the view. */
export const room = (layout: Layout): Sprite =>
  sprite(layout.width, layout.height, (context) => {
    context.translate(-layout.width / 2, -layout.height / 2);
    paintRoom(context, layout);
  });

/** Unless the host has given its colour, it is dark, so that the palest sweet stands out on it. */
export const tray = (cols: number, rows: number, colour?: number): Sprite =>
  sprite(cols + 1, rows + 1, (context) => {
    const edge = (rim: number, drop = 0): Path2D =>
      roundedBox(-rim, drop - rim, cols + 2 * rim, rows + 2 * rim, 0.16 + rim);
    context.translate(-cols / 2, -rows / 2);
    fill(context, edge(TRAY_RIM, 0.09), '#5b2b4550');
    fill(context, edge(TRAY_RIM), linear(context, 0, 0, 0, rows, '#f9a3c0', '#ee6f9f'));
    context.setLineDash([0, 0.2]);
    stroke(context, edge(TRAY_RIM / 2), '#fff', 0.07);
    fill(
      context,
      edge(0),
      colour === undefined ? linear(context, 0, 0, 0, rows, '#2c1f5a', '#47286b') : cssColour(colour),
    );
    for (let cell = 0; cell < cols * rows; cell++)
      fill(
        context,
        roundedBox((cell % cols) + 0.03, Math.floor(cell / cols) + 0.03, 0.94, 0.94, 0.16),
        colour === undefined ? '#ffffff14' : '#9992',
      );
  });

/** A bar: empty, or full of candy stripes that are to be tinted. */
export const bar = (width: number, height: number, isFull: boolean): Sprite =>
  sprite(width, height, (context) => {
    const inset = height * (isFull ? 0.2 : 0.08);
    const shape = roundedBox(
      inset - width / 2,
      inset - height / 2,
      width - 2 * inset,
      height - 2 * inset,
      height,
    );
    if (!isFull) return outlined(context, shape, '#47286b', '#fff', inset);
    fill(context, shape, '#fff');
    context.clip(shape);
    for (let x = -width; x < width; x += height)
      stroke(context, `M${x} ${height}l${height} ${-2 * height}`, '#ddd', height * 0.35);
  });

/** A lit cell. */
export const plate = (colour: string, rim: string): Sprite =>
  square(1, (context) => outlined(context, roundedBox(-87, -87, 174, 174, 26), colour, rim, 8));
