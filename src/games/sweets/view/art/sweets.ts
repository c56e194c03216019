import {
  apart,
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
  square,
  stroke,
} from '../../../../kit/paint.js';

// Each has its own outline and lightness as well as its own colour. They are painted on a field from -100 to 100.

export const COCOA = '#5b2b45';
const EDGE = 5;
const RAINBOW = ['#ff5d6c', '#ffa43b', '#ffe14d', '#59d46b', '#3fa9f5'];

function cherry(context: Context, x: number, y: number): void {
  stroke(context, `M${x} ${y - 10}q2-12 13-16`, '#4c7a34', 5);
  outlined(context, oval(x, y, 15), radial(context, x - 5, y - 5, 22, '#ff6b78', '#d3183f'), '#7c1230', 4);
  fill(context, oval(x - 5, y - 5, 4), '#fffd');
}

function rainbowCake(context: Context): void {
  const edge = '#4b2a86';
  const slice = 'M-84 4L44-62Q78-52 82-18V58L-84 72z';
  outlined(context, slice, '#fff', edge, EDGE);
  apart(context, () => {
    context.clip(new Path2D(slice));
    RAINBOW.forEach((colour, layer) => {
      stroke(context, `M-95 ${15 + layer * 13}L95 ${-7 + layer * 14.5}`, colour, 12);
    });
  });
  outlined(
    context,
    'M-84 4L44-62Q80-52 82-18z',
    linear(context, 0, -60, 0, 0, '#c9a4ff', '#8f5ae8'),
    edge,
    2,
  );
  stroke(context, 'M-80 5L80-16', '#b488fa', 9);
  stroke(context, 'M-40-10L8-35', '#fffa', 6);
  outlined(context, 'M24-42Q14-62 34-66Q38-82 50-80Q50-70 58-65Q74-56 62-40Q44-32 24-42', '#fff', edge, 4);
}

function vanillaCupcake(context: Context): void {
  const edge = '#94590f';
  outlined(
    context,
    'M-60 16H60L46 76Q0 86-46 76z',
    linear(context, -60, 0, 60, 0, '#ffd44f', '#f5a81c'),
    edge,
    EDGE,
  );
  for (const x of [-33, -11, 11, 33]) stroke(context, `M${x} 30L${x * 0.8} 74`, '#d6840f', 5);
  const swirls = [
    'M-52-16Q-82-8-72 16Q-64 32 0 32T72 16Q82-8 52-16z',
    'M-36-46Q-62-40-56-18Q-46-2 0-4T56-22Q60-42 36-46z',
    'M-34-42Q-42-62-16-66Q4-70 6-86Q30-76 30-62Q44-50 32-40Q0-26-34-42',
  ];
  for (const swirl of swirls) stroke(context, swirl, edge, 2 * EDGE);
  swirls.forEach((swirl, tier) => {
    outlined(
      context,
      swirl,
      linear(context, 0, -20 - tier * 30, 0, 32 - tier * 32, '#fffef6', '#fff6cf', '#ffe08a'),
      '#e3b04a',
      1.5,
    );
  });
  stroke(context, 'M-48 10l8 4M20-22l9-3', '#ff7aa8', 6);
  stroke(context, 'M34 12l9-3M-26-22l8 2M-4 15h7', '#f5a81c', 6);
}

function iceCream(context: Context): void {
  const cone = 'M-40 0H40L5 86Q0 93-5 86z';
  outlined(context, cone, linear(context, -40, 0, 40, 0, '#f8cd8c', '#dd9a4c'), '#7d4a1a', EDGE);
  apart(context, () => {
    context.clip(new Path2D(cone));
    mirrored(context, 'x', () => stroke(context, 'M-40 0L30 70M-14 0L40 54M-40 26L20 86', '#b5732c', 4));
  });
  const scoop =
    'M-52-20C-60-104 60-104 52-20Q68-8 56 5Q46 14 34 7Q26 26 12 12Q0 20-12 10Q-26 20-36 7Q-48 14-57 4Q-67-9-52-20';
  outlined(context, scoop, radial(context, -16, -50, 86, '#c9fbe6', '#5fdcb0', '#22b28c'), '#116653', EDGE);
  stroke(context, 'M-32-44Q-28-62-10-66', '#fffc', 9);
  for (const [x, y] of [
    [18, -50],
    [30, -24],
    [-4, -26],
    [-30, -12],
  ])
    fill(context, oval(x, y, 6, 4.5, x), '#2f4a40');
}

function chocolateCake(context: Context): void {
  const cake = 'M-74-26C-74-58 74-58 74-26V54C74 86-74 86-74 54z';
  outlined(context, oval(0, 66, 86, 22), '#fff', '#d9cdf0', 2);
  outlined(context, cake, linear(context, -74, 0, 74, 0, '#a9643c', '#8a4a2a', '#6a3420'), '#26100a', EDGE);
  stroke(context, 'M-70 36C-50 58 50 58 70 36', '#ffe3bd', 10);
  const glaze =
    'M-74-26C-74-58 74-58 74-26V2Q66 18 56 6Q48 2 44 22Q34 36 24 20Q18 6 8 14Q-2 24-12 14Q-22 6-28 24Q-40 36-48 18Q-52 2-62 8Q-72 12-74 0z';
  fill(context, glaze, '#4d2210');
  fill(context, oval(0, -27, 68, 20), linear(context, 0, -48, 0, -6, '#a9643c', '#6a3420'));
  stroke(context, 'M-56-26Q-50-18-34-15', '#fff7', 6);
  outlined(context, oval(0, -33, 25, 11), '#fff4e4', '#26100a', 2);
  cherry(context, 0, -52);
}

function strawberryParfait(context: Context): void {
  const edge = '#8e1740';
  const glass = 'M-50-30H50C50 16 34 42 9 52V68Q34 72 36 84H-36Q-34 72-9 68V52C-34 42-50 16-50-30';
  outlined(context, 'M22-40L46-86 58-80 38-36z', '#f3c07a', edge, 4);
  outlined(
    context,
    'M-46-28Q-56-52-30-54Q-20-70 0-66Q22-70 30-54Q56-52 46-28z',
    linear(context, 0, -66, 0, -28, '#fff', '#ffc4d8'),
    edge,
    EDGE,
  );
  outlined(context, glass, '#ffdbe8', edge, EDGE);
  apart(context, () => {
    context.clip(new Path2D(glass));
    fill(context, box(-60, -24, 120, 76), linear(context, -50, 0, 50, 0, '#ff5c8a', '#e01e56'));
    stroke(context, 'M-54 2Q-26-8 0 2T54 2', '#ffe9f0', 12);
    stroke(context, 'M-50 28Q-24 20 0 28T50 28', '#ff9dbb', 9);
  });
  stroke(context, 'M-36-16Q-34 12-22 28', '#fffb', 6);
  outlined(context, 'M-8-90Q12-76 14-58Q12-44-8-44T-30-58Q-28-76-8-90', '#f0264d', edge, 4);
  for (const [x, y] of [
    [-8, -72],
    [-17, -58],
    [1, -58],
  ])
    fill(context, oval(x, y, 2.6, 3.4), '#ffe9a8');
}

function sugarStar(context: Context): void {
  const star = 'M0-80L24-30 79-23 39 15 49 70 0 43-49 70-39 15-79-23-24-30z';
  context.translate(0, 4);
  stroke(context, star, '#b0368c', 26);
  const sugar = linear(context, -60, -60, 60, 60, '#fff29a', '#ffb3da', '#9fe4ff');
  stroke(context, star, sugar, 16);
  fill(context, star, sugar);
  around(context, 5, () => fill(context, 'M0 0V-80L24-30z', '#fff8'));
  mirrored(context, 'x', () => fill(context, oval(15, -4, 6, 8), COCOA));
  stroke(context, 'M-10 13Q0 23 10 13', COCOA, 5);
}

export const PAINTERS = {
  'rainbow-cake': rainbowCake,
  'vanilla-cupcake': vanillaCupcake,
  'ice-cream': iceCream,
  'chocolate-cake': chocolateCake,
  'strawberry-parfait': strawberryParfait,
  'sugar-star': sugarStar,
};

const striped = square(1.25, (context) => {
  const tile = roundedBox(-72, -72, 144, 144, 26);
  outlined(context, tile, '#0a84ff', '#fff', 4);
  for (const y of [-48, -16, 16, 48]) stroke(context, `M-64 ${y}H64`, '#c4f1ff', 14);
  mirrored(context, 'x', () => outlined(context, 'M95 0L66-36V36z', '#ffd34d', COCOA, 4));
});

/** What a special stands on. A stripe's is turned to lie the way that it clears. */
export const BACKINGS = {
  'striped-row': striped,
  'striped-column': striped,
  wrapped: square(1.4, (context) => {
    mirrored(context, 'x', () => outlined(context, 'M50 0L84-34Q98 0 84 34z', '#ff3d94', '#fff', 4));
    outlined(context, oval(0, 0, 66), '#ffd34d', '#fff', 4);
    around(context, 8, () => fill(context, 'M0 0L65-12Q67 0 65 12z', '#ff3d94'));
  }),
  star: square(1.1, (context) =>
    around(context, 10, (ray) => fill(context, 'M0 0L92-30Q104 0 92 30z', RAINBOW[ray % 5])),
  ),
};
