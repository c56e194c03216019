import type { OwnArt } from '../../../../contract/own-art.js';
import type { Sprite } from '../../../../contract/sprite.js';
import { times } from '../../../../core/times.js';
import { halo, twinkle } from '../../../../kit/lights.js';
import {
  box,
  fill,
  linear,
  outlined,
  oval,
  radial,
  roundedBox,
  sprite,
  square,
  stroke,
} from '../../../../kit/paint.js';
import type { Find, Instrument } from '../../rules/grand-tour/state.js';
import { CHARGE, css, DANGER, FUEL, GOLD } from './colours.js';

const EDGE = '#0a0e20';

const softLine = (thickness: number, ...colours: string[]): Sprite =>
  sprite(4, thickness, (context) =>
    fill(
      context,
      box(-9, -99, 18, 198),
      linear(context, 0, -thickness / 2, 0, thickness / 2, '#fff0', ...colours, '#fff0'),
    ),
  );

export const THREAD = softLine(2.4, '#fff');
export const STROKE = softLine(4, '#fff', '#fff', '#fff');
export const BAND = softLine(30, '#fff8', '#fff', '#fff8');
/** The fine lines of a ring. */
export const DUST = softLine(34, ...times(15, (at) => `#fff${(at * 7) % 10}`));
export const GLOW = halo(100);
export const SPARK = twinkle(20);
export const DOT = square(6, (context) => fill(context, oval(0, 0, 90), '#fff'));
export const STAR = square(20, (context) =>
  outlined(context, 'M0-84 22-31 80-26 36 12 49 68 0 38-49 68-36 12-80-26-22-31z', '#fff', EDGE, 8),
);
export const CHEVRON = square(20, (context) => stroke(context, 'M-35-70 35 0-35 70', '#fff', 34));
export const CROSS = square(22, (context) => stroke(context, 'M-65-65 65 65M-65 65 65-65', css(DANGER), 44));
export const WAVE = square(240, (context) =>
  fill(
    context,
    oval(0, 0, 100),
    radial(context, 0, 0, 100, ...times(12, () => '#fff0'), '#fff2', '#fff5', '#fff', '#fff0'),
  ),
);

/** It opens to the right from its left edge, fading as it goes: a flame, a beam or a comet's tail. */
export const CONE = square(100, (context) => {
  for (let width = 20; width <= 100; width += 10)
    fill(
      context,
      `M-100 0Q-70 ${-width * 0.8} 100 ${-width}V${width}Q-70 ${width * 0.8}-100 0`,
      linear(context, -100, 0, 100, 0, '#fff4', '#fff2', '#fff1', '#fff0'),
    );
});

/** Night falls on the side away from the Sun, which is to the right. */
export const SHADE = square(140, (context) =>
  fill(
    context,
    oval(0, 0, 100),
    radial(context, 45, 0, 150, '#fff3', '#0210', '#02104020', '#020828a0', '#010414e0'),
  ),
);

/** The darkness of one sector, which is to the right. */
export const DUSK = square(140, (context) =>
  fill(
    context,
    oval(0, 0, 100),
    radial(context, 78, 0, 96, '#060a1cd0', '#060a1c90', '#060a1c38', '#060a1c00'),
  ),
);

/** It rises to the right. */
export const VOLCANO = square(44, (context) => {
  fill(
    context,
    'M-62-80Q-30-30 22-17L14 0 22 17Q-30 30-62 80-48 0-62-80',
    linear(context, -60, 0, 22, 0, '#181020', '#48202c', '#ff5040'),
  );
  stroke(context, 'M16-8-14-10-40-34M14 4-16 14-44 10', '#ff6848', 5);
});

export const HULL = square(12, (context) => {
  fill(context, oval(0, 0, 96), radial(context, 40, 30, 140, '#fff0b0', '#f09020', '#502008'));
  fill(context, oval(0, 0, 54), radial(context, 0, 0, 54, '#fff', '#fff', '#a0e0ff'));
});
/** Its root is at the sprite's centre. */
const panelIn = (colour: string): Sprite =>
  sprite(40, 10, (context) => {
    stroke(context, 'M4 0h3', '#fff', 1.4);
    outlined(
      context,
      roundedBox(7, -2.6, 11, 5.2, 1),
      linear(context, 6, -4, 18, 4, colour, '#fff', colour, colour),
      '#fff',
      0.7,
    );
    stroke(context, 'M10.7-2.4v4.8M14.3-2.4v4.8', `${EDGE}a0`, 0.5);
  });
/** By the medals that the player's best run has earned. */
export const PANELS = ['#2868ff', '#e07830', '#98a8c0', '#ffb800'].map(panelIn);

/** A glass bead with a sign in it. */
const badge = (path: string, colour = CHARGE): Sprite =>
  square(36, (context) => {
    const tint = css(colour);
    fill(
      context,
      oval(0, 0, 100),
      radial(context, 0, 0, 100, ...['70', '70', '78', '88', 'b0', 'ff', '00'].map((alpha) => tint + alpha)),
    );
    context.scale(0.9, 0.9);
    stroke(context, path, `${EDGE}90`, 26);
    stroke(context, path, '#fff', 14);
  });
export const UNKNOWN = badge('M-26-26A27 26 0 1 1 12-2Q0 4 0 18M0 48v2');
/** A discovery that is still to be made. */
export const findOf = ({ pieces }: OwnArt): Sprite => pieces?.[2]?.sprite(36, { rim: CHARGE }) ?? UNKNOWN;
export const BADGES: Record<Instrument | Find['kind'], Sprite> = {
  lens: badge('M-58 0Q0-66 58 0 0 66-58 0M0-6v12', FUEL),
  ionDrive: badge('M16-56-30 8H30L-16 56', FUEL),
  sparePanel: badge('M-45 0h90M0-45v90', FUEL),
  life: badge('M-44 48 10-10M-30 30Q-50-44 44-44 44 50-30 30'),
  ruins: badge('M-50-20 0-52 50-20M-32-10v48M0-10v48M32-10v48'),
  geysers: badge('M0 50V-52M-52-10Q-10-50 0 50 10-50 52-10'),
  diamonds: badge('M-52-12-28-42H28L52-12 0 52zH52'),
  fossils: badge('M0 0A12 12 0 0 1 24 0 24 24 0 0 1-24 0 38 38 0 0 1 52 0 52 52 0 0 1 0 52'),
  aurora: badge('M-48 30V0M-16 14V-40M16 34V-22M48 8V-30'),
  signal: badge('M-58 0H-32L-14-46 14 46 32 0H58'),
};

/** It is flown through to the right. */
export const HOOP = square(100, (context) => {
  stroke(context, oval(0, 0, 34, 86), `${css(GOLD)}50`, 20);
  stroke(context, oval(0, 0, 34, 86), '#ffe8a0', 7);
});
