import type { Sprite } from '../../../../contract/sprite.js';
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
  stroke,
} from '../../../../kit/paint.js';
import { type Layout, TRAY_RIM } from '../layout.js';

const ROSE = '#f78fb3';

/** In hundredths of Sweetly's size, from the middle of the shelf's top. */
function paintShelf(context: Context): void {
  outlined(context, roundedBox(-50, 0, 100, 3.5, 1.7), '#fff', '#e9a9be', 0.6);
  const jar = roundedBox(-42, -22, 19, 22, 4);
  outlined(context, jar, '#ffffffb0', '#e9a9be', 0.7);
  ['#f78fb3', '#8ddfc3', '#ffd977', '#bfa2f5', '#8ddfc3', '#f78fb3'].forEach((colour, at) => {
    fill(context, oval(-37.5 + (at % 3) * 5, -3.5 - Math.floor(at / 3) * 5 - (at % 2), 2.7), colour);
  });
  outlined(context, roundedBox(-40, -26, 15, 4, 1.5), ROSE, '#e9a9be', 0.5);
  outlined(context, roundedBox(-14, -11, 28, 11, 2), '#fff3d6', '#e9a9be', 0.6);
  outlined(context, roundedBox(-9, -20, 18, 9, 2), '#fff3d6', '#e9a9be', 0.6);
  stroke(context, 'M-12-9.5H12M-7-18.5H7', ROSE, 3);
  fill(context, oval(0, -22.5, 2.4), '#f0567f');
  ['#8ddfc3', '#bfa2f5', '#ffd977'].forEach((colour, at) => {
    fill(context, roundedBox(26 + (at % 2), -7 - at * 7, 14, 7, 3.4), colour);
    stroke(context, `M${27 + (at % 2)} ${-3.5 - at * 7}h12`, '#fff', 1.2);
  });
}

function paintRoom(context: Context, { width, height, hero, counterY, beside }: Layout): void {
  const unit = hero.size / 100;
  const stripe = 15 * unit;
  fill(context, box(-1, -1, width + 2, height + 2), linear(context, 0, 0, 0, height, '#ffe0ea', '#fff0e6'));
  for (let x = 0; x < width; x += 2 * stripe) fill(context, box(x, 0, stripe, height), '#ffffff60');
  fill(
    context,
    box(-1, counterY, width + 2, height),
    linear(context, 0, counterY, 0, height, '#bfeedd', '#93dcc4'),
  );
  fill(context, box(-1, counterY - unit, width + 2, 3 * unit), '#fff');
  if (beside && hero.y > hero.size) {
    apart(context, () => {
      context.translate(hero.x, hero.y - hero.size * 0.64);
      context.scale(unit, unit);
      paintShelf(context);
    });
  }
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

/** From the board's top left corner. */
function paintTray(context: Context, cols: number, rows: number): void {
  const tray = (rim: number, drop = 0): Path2D =>
    roundedBox(-rim, drop - rim, cols + 2 * rim, rows + 2 * rim, 0.16 + rim);
  fill(context, tray(TRAY_RIM, 0.09), '#5b2b4530');
  fill(context, tray(TRAY_RIM), linear(context, 0, 0, 0, rows, '#f9a3c0', '#ee6f9f'));
  context.setLineDash([0, 0.2]);
  stroke(context, tray(TRAY_RIM / 2), '#fff', 0.07);
  fill(context, tray(0), '#fffaf4');
  for (let cell = 0; cell < cols * rows; cell++) {
    const [col, row] = [cell % cols, Math.floor(cell / cols)];
    if ((col + row) % 2) fill(context, roundedBox(col + 0.02, row + 0.02, 0.96, 0.96, 0.16), '#fde7e8');
  }
}

/** The patisserie with its empty tray, as one picture that fills the view. */
export function shop(layout: Layout, cols: number, rows: number): Sprite {
  const { width, height, board } = layout;
  return sprite(width, height, (context) => {
    context.translate(-width / 2, -height / 2);
    paintRoom(context, layout);
    context.translate(board.x, board.y);
    paintTray(context, cols, rows);
  });
}

/** The bar that fills toward the goal: empty, and full of candy stripes. */
export function meter({ meter: { width, height } }: Layout, full: boolean): Sprite {
  return sprite(width, height, (context) => {
    const inset = height * (full ? 0.2 : 0.06);
    const bar = roundedBox(
      inset - width / 2,
      inset - height / 2,
      width - 2 * inset,
      height - 2 * inset,
      height,
    );
    if (!full) outlined(context, bar, '#fff', '#c2276b', height * 0.05);
    context.clip(bar);
    if (full) fill(context, bar, '#e83e80');
    for (let x = -width; full && x < width; x += height)
      stroke(context, `M${x} ${height}l${height} ${-2 * height}`, '#ff9dc0', height * 0.35);
    for (const quarter of [-1, 0, 1])
      stroke(
        context,
        `M${(quarter * width) / 4} ${-height}V${height}`,
        full ? '#fff' : '#f3b4cb',
        height * 0.12,
      );
  });
}
