import { around, type Context, fill, linear, oval, radial, square } from '../../../../kit/paint.js';

export const STAR = square(7, (context) => {
  fill(context, oval(0, 0, 100), radial(context, 0, 0, 100, '#fff', '#fffd', '#fff4', '#fff1', '#fff0'));
});

export const spikes = (context: Context, width: number): void =>
  around(context, 4, () =>
    fill(context, `M0 ${-width}L100 0 0 ${width}z`, linear(context, 0, 0, 100, 0, '#fffc', '#fff0')),
  );

export const STAR_FLARE = square(22, (context) => spikes(context, 6));
