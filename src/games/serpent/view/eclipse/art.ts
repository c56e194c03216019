import type { Finish, OwnArt } from '../../../../contract/own-art.js';
import type { Sprite } from '../../../../contract/sprite.js';
import {
  around,
  box,
  type Context,
  fill,
  linear,
  mirrored,
  outlined,
  oval,
  radial,
  roundedBox,
  sprite,
  square,
  stroke,
} from '../../../../kit/paint.js';
import { type Kind, SIZE } from '../../rules/eclipse/state.js';
import { court } from '../art/court.js';
import { BONE, BRONZE, GOLD, INK, RED, RIMS, THORNS, TURQUOISE } from '../art/palette.js';
import { sunOf } from '../art/shared.js';

export const WALL_CELLS = 0.6;
export const SKY_CELLS = 1.7;

/** It only turns the serpent back, so it is a mosaic with nothing sharp on it. */
function paintWall(context: Context, length: number): void {
  context.scale(0.1, 0.1);
  outlined(context, box(-6, -6, length * 10 + 6, 5.7), '#0c5058', BRONZE, 0.3);
  for (let x = 0; x < length * 10; x += 10)
    stroke(context, `M${x} -1.4h2v-1.6h1.600v-1.700h5v3.300h-2.600v-1.500`, x % 20 ? GOLD : TURQUOISE, 0.9);
  outlined(context, oval(-3, -3, 3.6), TURQUOISE, GOLD, 0.9);
}

export const floorOf = (own: OwnArt): Sprite => court(SIZE, SIZE, paintWall, own);

/** In shades of white, to take each sun's colour. */
export const SKY = sprite(SIZE + 1.4, SKY_CELLS, (context) => {
  const panel = roundedBox(-SIZE / 2 - 0.6, -0.75, SIZE + 1.2, 1.5, 0.3);
  outlined(context, panel, linear(context, 0, -0.75, 0, 0.75, '#334', '#778', '#ccc'), INK, 0.08);
});

const demon = (edge: string, body: string, isAfraid = false): Sprite =>
  square(1.22, (context) => {
    for (const [paint, width] of [
      [edge, 14],
      [body, 1],
    ] as const)
      around(context, 7, () => outlined(context, 'M-26-36L0-84 26-36 0 20z', paint, paint, width / 2));
    outlined(context, 'M-36-8C-36-48 36-48 36-8Q36 12 22 16V36H-22V16Q-36 12-36-8', BONE, body, 3);
    mirrored(context, 'x', () => {
      fill(context, isAfraid ? oval(17, -10, 13) : 'M4-4L32-22Q34 6 16 6z', INK);
      fill(context, oval(18, isAfraid ? -10 : -4, 5), isAfraid ? '#fff' : edge);
      stroke(context, 'M8 22V36', INK, 5);
    });
  });

const DEMONS = {
  calm: demon(RED, INK),
  afraid: demon(RED, INK, true),
  hunting: demon(INK, RED),
  frozen: demon('#fff', '#48a8f0', true),
};

const moon = square(1.2, (context) => {
  const shape = 'M14-78A78 78 0 1 0 76 26A60 60 0 0 1 14-78';
  outlined(context, shape, radial(context, -30, 10, 90, '#fff', '#e4ecff', '#8ca0f0'), '#28307c', 9);
  fill(context, oval(-38, -2, 8), '#28307c');
  stroke(context, 'M-34 30Q-18 46 0 40', '#28307c', 8);
});

const jaguar = (isDazed: boolean): Sprite =>
  square(2.4, (context) => {
    const fur = '#8450d8';
    const edge = isDazed ? '#fff' : INK;
    context.scale(0.66, 0.66);
    for (const [paint, width] of [
      [edge, 34],
      [fur, 20],
    ] as const)
      stroke(context, 'M60-60Q140-60 124-100T80-138', paint, width);
    outlined(context, oval(22, -34, 66, 68), fur, edge, 7);
    for (const [x, y] of [
      [4, -84],
      [36, -84],
      [72, -30],
      [124, -88],
      [98, -132],
    ])
      fill(context, oval(x, y, 9), GOLD);
    mirrored(context, 'x', () => {
      outlined(context, oval(48, -50, 14), INK, fur, 10);
      outlined(context, oval(52, 62, 20, 15), fur, INK, 5);
    });
    stroke(context, oval(0, 0, 70, 60), edge, 20);
    outlined(context, oval(0, 0, 68, 58), fur, INK, 5);
    mirrored(context, 'x', () => {
      for (const [x, y] of [
        [12, -44],
        [38, -34],
        [56, 4],
        [48, 26],
      ])
        fill(context, oval(x, y, 7, 5, x), GOLD);
      outlined(context, 'M8 34L16 64 26 34z', '#fff', INK, 3);
      outlined(context, oval(16, 24, 20, 15), BONE, INK, 2);
      if (isDazed) return stroke(context, 'M18-20L38-4M38-20L18-4', edge, 7);
      outlined(context, 'M12-6L44-24Q44 2 12-6', '#fff36c', INK, 5);
      return stroke(context, 'M29-14v7', INK, 6);
    });
    fill(context, 'M-13 6H13L0 22z', INK);
  });

export const DAZED_JAGUAR = jaguar(true);

const FIRE_SHAPE = 'M0-88C14-50 52-36 50 10 48 66-48 66-50 10Q-48-20-30-50Q-20-30-16-36z';

/** White, to be tinted. */
export const FLAME = square(1.5, (context) => fill(context, FIRE_SHAPE, '#fff'));

function paintFire(context: Context, outer: string, inner: string): void {
  outlined(context, FIRE_SHAPE, outer, INK, 6);
  fill(context, 'M2-36C10-16 28-6 27 18 24 48-24 48-26 20-26 0-4-10 2-36', inner);
}

const flame = square(1.2, (context) => {
  paintFire(context, RED, '#ffb020');
  outlined(context, 'M-52 66L-60 28-28 40 0 16 28 40 60 28 52 66z', INK, RED, 5);
});

const CRACK = 'M-90-30-50-20-36 14 4 6 30 44 84 56M4 6 22-34 56-48';

const chasm = square(1, (context) => {
  outlined(context, 'M-88-70-30-88 20-72 86-86 76-10 88 78 16 72-34 88-86 74-74 0z', INK, RED, 8);
  stroke(context, CRACK, RED, 18);
});

const brazier = square(1.4, (context) => {
  paintFire(context, '#48c8ff', '#fff');
  outlined(context, 'M-62 20H62Q56 54 22 58L36 80H-36L-22 58Q-56 54-62 20', GOLD, INK, 6);
  stroke(context, 'M-40 36H40', '#14a89c', 10);
});

const whirlwind = square(1.5, (context) => {
  for (const [paint, width] of [
    ['#0c6058', 24],
    ['#fff', 12],
  ] as const)
    around(context, 3, () => stroke(context, 'M0 0C30-30 66 10 40 48Q20 74-20 76', paint, width));
});

const fish = square(1.15, (context) => {
  outlined(context, 'M-36 0L-84-38Q-68 0-84 38zM-20-30L0-62 26-34z', '#ff8a1e', INK, 7);
  outlined(context, oval(14, 0, 64, 42), linear(context, 0, -40, 0, 40, '#ff9a26', GOLD, BONE), INK, 7);
  outlined(context, oval(46, -8, 7), INK, '#fff', 7);
  stroke(context, 'M14-26Q0 0 14 26', BRONZE, 6);
});

const PICTURES: Record<Kind, Sprite> = {
  gold: sunOf(1.35),
  silver: moon,
  demon: DEMONS.calm,
  jaguar: jaguar(false),
  chasm,
  flame,
  brazier,
  whirlwind,
  fish,
};

export type Temper = keyof typeof DEMONS;

/** How a host's picture shows each of a demon's tempers. */
const TEMPERS: Record<Temper, Finish> = {
  calm: { thorns: THORNS },
  afraid: { thorns: THORNS, mood: 'glum' },
  // The picture may be red already, so its thorns change too.
  hunting: { thorns: 0xffe060, wash: THORNS },
  frozen: { thorns: 0xffffff, wash: 0x48a8f0 },
};
/** In the order of their slots. A food is edged like the head that eats it. */
const PIECES: Kind[] = ['gold', 'silver', 'fish'];
const PIECE_RIMS = [RIMS.head, RIMS.tail];

export function pictureOf({ pieces, hazard }: OwnArt, kind: Kind, temper: Temper = 'calm'): Sprite {
  if (kind === 'demon') return hazard?.sprite(1.25, TEMPERS[temper]) ?? DEMONS[temper];
  const at = PIECES.indexOf(kind);
  return pieces?.[at]?.sprite(1.1, { rim: PIECE_RIMS[at] }) ?? PICTURES[kind];
}

export const SKY_SUN = sunOf(1.9);
export const DISC = square(1, (context) => outlined(context, oval(0, 0, 84), '#fff', INK, 12));
export const TILE = square(1, (context) => fill(context, roundedBox(-94, -94, 188, 188, 16), '#fff'));

const motif = (path: string, paint: string, width: number): Sprite =>
  square(2.2, (context) => stroke(context, path, paint, width));

/** What each sun strews on the floor: paw prints, gusts, ash, waves and cracks. */
export const MOTIFS = [
  motif('M-6 14H6M-24-2v1M-9-16v1M9-16v1M24-2v1', '#7a3c0838', 14),
  motif('M-90 0H40C80 0 70-50 40-30M-60 24H20C56 24 50 64 24 50', '#fffc', 6),
  motif('M-40 0h9M30-20h1M10 30h20', '#7a3c0838', 18),
  motif('M-90 0q22 26 45 0t45 0 45 0 45 0M-45 40q22 26 45 0t45 0', '#fffb', 7),
  motif(CRACK, '#40205070', 5),
];

/** Its tip is at the sprite's centre. */
export const FINGER = square(3.4, (context) =>
  outlined(context, 'M-9 6C-9-6 9-6 9 6V32L44 40Q52 44 50 56L44 88H4L-26 54Q-22 40-9 52z', '#fff', INK, 3),
);

/** An arrow key that points right. */
export const KEY = square(1.5, (context) => {
  outlined(context, roundedBox(-80, -80, 160, 160, 34), '#fff', INK, 10);
  stroke(context, 'M-40 0H40M6-36L42 0 6 36', INK, 18);
});
