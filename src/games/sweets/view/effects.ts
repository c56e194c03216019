import type { Batch, Burst } from '../../../contract/swarm.js';
import type { Vector } from '../../../core/motion.js';
import { halo, ring } from '../../../kit/lights.js';
import { clamp, mix, overshoot, smooth } from '../../../kit/motion.js';
import { box, fill, linear, roundedBox, sprite } from '../../../kit/paint.js';
import type { Kind } from '../rules/board.js';
import type { Blast } from '../rules/eating.js';
import type { Ate } from '../rules/table.js';
import { RAINBOW, SPARK } from './finery.js';
import { LAYER } from './layers.js';
import { type Shop, WIND_UP_SECONDS } from './shop.js';

const BLAST_SECONDS = 0.42;
const POINTS_SECONDS = 0.9;
const CONFETTI_SECONDS = 1.6;
const GLOW = halo(2);
const WAVE = ring(4);
const BEAM = sprite(0.2, 1, (context) =>
  fill(context, box(-1, -1, 2, 2), linear(context, 0, -0.5, 0, 0.5, '#fff0', '#fff', '#fff', '#fff0')),
);
export const SPRINKLE = sprite(0.24, 0.1, (context) =>
  fill(context, roundedBox(-0.12, -0.05, 0.24, 0.1, 0.05), '#fff'),
);
const CRUMBS: Burst = {
  sprite: SPRINKLE,
  count: 9,
  speed: 7,
  seconds: 0.65,
  drag: 3,
  gravity: 9,
  spin: 9,
  scale: 1.3,
};
const FLASH: Burst = { sprite: GLOW, count: 1, speed: 0, seconds: 0.4, scale: 0.7, endScale: 2, glow: true };
const GLINTS: Burst = {
  sprite: SPARK,
  count: 2,
  speed: 4,
  seconds: 0.55,
  drag: 4,
  scale: 1.2,
  endScale: 0.2,
  tints: [0xffffff, 0xffe14d],
};
/** A ring closes on a special that has just been made. */
const BIRTH: Burst = { sprite: WAVE, count: 1, speed: 0, seconds: 0.35, scale: 0.8, endScale: 0.2 };
const CRUMB_COLOURS: Partial<Record<Kind, number[]>> = {
  'vanilla-cupcake': [0xf5a81c, 0xffe08a],
  'ice-cream': [0x22b28c, 0x8cecc8],
  'chocolate-cake': [0xa9643c, 0xffe3bd],
  'strawberry-parfait': [0xff3d6e, 0xff9dbb],
};

/** Plays `draw` for some seconds, with the share of them that has passed. It is negative during the `delay`. */
export function addMoment(
  shop: Shop,
  layer: number,
  seconds: number,
  draw: (batch: Batch, share: number) => void,
  delay = 0,
): void {
  const start = shop.k.time() + delay;
  const moment = shop.addSwarm(layer, (batch, time) => draw(batch, clamp((time - start) / seconds, -9)));
  moment.onUpdate(() => shop.k.time() > start + seconds && moment.destroy());
}

function drawBlast(shop: Shop, batch: Batch, { cell, special, reach }: Blast, share: number): void {
  const { x, y } = shop.pointOf(cell);
  const fade = 1 - share;
  const spread = 1 - fade ** 3;
  const beamTo = (to: Vector, tint: number, girth: number): void => {
    const [length, angle] = [Math.hypot(to.x - x, to.y - y) + 0.5, Math.atan2(to.y - y, to.x - x)];
    const reached = length * clamp(spread * 1.6);
    const along = (distance: number): [number, number] => [
      x + Math.cos(angle) * distance,
      y + Math.sin(angle) * distance,
    ];
    const look = { angle, scale: reached / BEAM.width };
    batch.sprite(BEAM, ...along(reached / 2), { ...look, scaleY: girth * fade, tint });
    batch.sprite(BEAM, ...along(reached / 2), { ...look, scaleY: girth * fade * 0.25 });
    for (let step = 0.5; step < reached; step++)
      batch.sprite(SPARK, ...along(step), {
        scale: 1.5 * girth * fade,
        angle: step + 4 * share,
        tint: RAINBOW[Math.floor(step) % RAINBOW.length],
      });
  };
  if (special === 'wrapped') {
    batch.sprite(GLOW, x, y, { scale: 1 + 2 * spread, tint: 0xff7a3d, alpha: fade, glow: true });
    [0xff3d94, 0xffd34d, 0xffffff].forEach((tint, at) =>
      batch.sprite(WAVE, x, y, { scale: spread * (1.05 - 0.09 * at), tint, alpha: clamp(2 * fade) }),
    );
  } else if (special === 'star')
    reach.forEach((other, at) => beamTo(shop.pointOf(other), RAINBOW[at % RAINBOW.length], 0.4));
  else
    for (const end of [reach[0], reach[reach.length - 1]])
      if (end !== cell) beamTo(shop.pointOf(end), 0x22c3ff, 1.1);
}

/** The special swells while a ring closes on it. Then it goes off, and kicks the board. */
function addBlasts(shop: Shop, { blasts, eaten }: Ate): void {
  const { k, pictures } = shop;
  function draw(batch: Batch, share: number): void {
    for (const blast of blasts) {
      const { x, y } = shop.pointOf(blast.cell);
      const sweet = eaten.get(blast.cell);
      const wound = 1 + (share * BLAST_SECONDS) / WIND_UP_SECONDS;
      if (share >= 0) drawBlast(shop, batch, blast, share);
      else if (sweet) {
        batch.sprite(GLOW, x, y, { scale: 1 + wound, glow: true });
        batch.sprite(WAVE, x, y, { scale: mix(0.8, 0.3, wound), alpha: wound });
        batch.sprite(pictures.sweet(sweet), x, y, { scale: 1 + 0.7 * wound });
      }
    }
  }
  addMoment(shop, LAYER.effects, BLAST_SECONDS, draw, WIND_UP_SECONDS);
  k.wait(WIND_UP_SECONDS, () => k.shake(Math.min(0.2, 0.06 + 0.004 * eaten.size)));
}

/** Adds the picture's answer to each mouthful, and returns what shows one. */
export function addEffects(shop: Shop): (ate: Ate, hasFigure?: boolean) => void {
  const { k, run, pictures } = shop;
  const { state, particles } = run;
  /** A move has one figure, which grows with its cascade, so that none is printed over another. */
  let tally = { text: '', x: 0, y: 0, since: -Infinity, scale: 1, tint: 0 };
  shop.addSwarm(LAYER.effects, (batch) => particles.draw(batch));
  shop.addSwarm(LAYER.top, (batch, time) => {
    const { text, x, y, since, scale, tint } = tally;
    const share = (time - since) / POINTS_SECONDS;
    if (share < 1)
      pictures.write(
        batch,
        text,
        x,
        y - 0.5 * smooth(share),
        0.8,
        tint,
        scale * overshoot(share * 6 + 0.3),
        clamp(4 - 4 * share),
      );
  });

  return (ate, hasFigure = true) => {
    const { eaten, blasts, made, step } = ate;
    const middle = { x: 0, y: 0 };
    for (const [cell, { kind }] of eaten) {
      const { x, y } = shop.pointOf(cell);
      const own = pictures.ownOf(kind);
      const tints = own ? [own.colour, 0xffffff] : (CRUMB_COLOURS[kind] ?? RAINBOW);
      const isCrowded = eaten.size > 12;
      middle.x += x / eaten.size;
      middle.y += y / eaten.size;
      k.wait(blasts.length ? WIND_UP_SECONDS : 0, () => {
        particles.emit(x, y, { ...CRUMBS, count: isCrowded ? 3 : CRUMBS.count, tints });
        if (!blasts.length && !isCrowded) particles.emit(x, y, { ...FLASH, tints });
        if (!isCrowded) particles.emit(x, y, { ...GLINTS, count: Math.min(1 + step, 5) });
        if (made.has(cell)) particles.emit(x, y, BIRTH);
      });
    }
    if (blasts.length) addBlasts(shop, ate);
    else if (step > 2) k.shake(0.04);
    const text = hasFigure ? `+${state.cascade.points}` : '';
    const scale = Math.min(1.1, 0.55 + 0.1 * step + 0.01 * eaten.size);
    const margin = text.length * scale * 0.25 - 0.4;
    tally = {
      text,
      x: clamp(middle.x, margin, state.cols - 1 - margin),
      y: Math.max(0.4, middle.y),
      since: k.time(),
      scale,
      tint: step > 1 ? 0xffe14d : 0xffffff,
    };
  };
}

export function addConfetti(shop: Shop): void {
  const { k, run } = shop;
  const { width, height } = shop.layout;
  const burst = {
    sprite: SPRINKLE,
    count: 2,
    speed: height / 2,
    seconds: 1.3,
    gravity: height,
    spin: 9,
    scale: height / 5,
    tints: RAINBOW,
  };
  k.onUpdate(() => {
    if (run.calm || run.sinceEnd >= CONFETTI_SECONDS) return;
    for (let thrown = 0; thrown < k.dt() * 90; thrown++) {
      const { x, y } = shop.fromView({ x: run.random.between(0, width), y: 0 });
      run.particles.emit(x, y, burst);
    }
  });
}
