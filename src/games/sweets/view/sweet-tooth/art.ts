import {
  around,
  type Context,
  fill,
  mirrored,
  outlined,
  oval,
  radial,
  roundedBox,
  stroke,
} from '../../../../kit/paint.js';
import { COCOA, PAINTERS } from '../art/sweets.js';

/** Nothing else has spikes. */
function plaque(context: Context): void {
  const edge = '#1d2b05';
  around(context, 10, () => outlined(context, 'M-24-62L0-99 24-62z', '#7fb80c', edge, 4));
  fill(context, oval(0, 0, 72), radial(context, -18, -22, 100, '#e2ff5c', '#b4e61e', '#6aa308'));
  mirrored(context, 'x', () => {
    outlined(context, 'M8-8L52-30Q54 8 28 8Q12 8 8-8', '#fff', edge, 4);
    fill(context, oval(27, -5, 8), edge);
  });
  outlined(context, 'M-34 46Q0 12 34 46z', edge, edge, 4);
  fill(context, 'M-20 30l8 14 8-17zM20 30l-8 14-8-17z', '#fff');
}

function toothbrush(context: Context): void {
  context.rotate(-0.5);
  outlined(context, roundedBox(14, -40, 72, 44, 8), '#fff', COCOA, 4);
  stroke(context, 'M32-30V0M50-30V0M68-30V0', '#9fe4ff', 6);
  outlined(context, roundedBox(-98, 0, 194, 38, 19), '#ffd34d', COCOA, 4);
  stroke(context, 'M-78 19H-24', '#ff3d94', 12);
  outlined(context, 'M14-44Q10-70 40-66T92-76Q96-40 60-44z', '#ff7aa8', COCOA, 4);
}

function birthdayCake(context: Context): void {
  for (const x of [-32, 0, 32]) {
    stroke(context, `M${x}-62V-30`, '#22c3ff', 11);
    outlined(context, oval(x, -82, 8, 14), '#fff29a', '#ff8a1e', 4);
  }
  for (const [half, top] of [
    [88, 24],
    [58, -34],
  ]) {
    outlined(context, roundedBox(-half, top, 2 * half, 62, 14), '#ff6fb0', '#fff', 5);
    context.setLineDash([0, 22]);
    stroke(context, `M${14 - half} ${top + 10}H${half - 6}`, '#fff', 28);
    stroke(context, `M${14 - half} ${top + 44}H${half - 6}`, '#ffe14d', 11);
    context.setLineDash([]);
  }
}

/** A slab of pink chocolate, which matches the tray's rim. */
function wall(context: Context): void {
  fill(context, roundedBox(-100, -100, 200, 200, 20), '#c94a80');
  for (const x of [-88, 5])
    for (const y of [-90, 0])
      fill(context, roundedBox(x, y, 83, 78, 16), radial(context, x + 14, y + 8, 90, '#ffe0ec', '#f78fb3'));
}

export const TOOTH_PAINTERS = { ...PAINTERS, wall, plaque, toothbrush, 'birthday-cake': birthdayCake };
