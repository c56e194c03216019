import { type Context, fill, outlined, oval, roundedBox, stroke } from '../../../../kit/paint.js';

const ROSE = '#f78fb3';

/** It is 100 wide, about the middle of its top. */
export function paintShelf(context: Context): void {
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
