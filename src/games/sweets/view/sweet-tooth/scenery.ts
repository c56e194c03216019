// Decoration that follows the state, and answers no cue.
import { halo } from '../../../../kit/lights.js';
import { clamp } from '../../../../kit/motion.js';
import { fill, outlined, oval, square, stroke } from '../../../../kit/paint.js';
import { KINDS } from '../../rules/board.js';
import { cellsOf, type ToothState } from '../../rules/sweet-tooth/state.js';
import { SPRINKLE } from '../effects.js';
import { RAINBOW } from '../finery.js';
import type { Hero } from '../hero.js';
import { LAYER } from '../layers.js';
import type { Shop } from '../shop.js';
import { SKY } from './gauges.js';

const DAYDREAMS = 18;
const LAMP = halo(1);
const CHEVRON = square(0.5, (context) => {
  stroke(context, 'M-60-30L0 30 60-30', '#5b2b45', 60);
  stroke(context, 'M-60-30L0 30 60-30', '#fff', 34);
});
/** Where plaque shows on her, on her own field. */
const STAINS = [
  [-40, -40],
  [42, 34],
  [-32, 58],
  [44, -36],
  [30, 66],
  [-48, 22],
];

export function addStains(shop: Shop<ToothState>, hero: Hero): void {
  const { k, run, pictures, layout } = shop;
  const { size } = layout.hero;
  const splat = pictures.square('splat', size * 0.2, (context) => {
    outlined(
      context,
      'M-70-20L-36-34-30-76 6-48 46-68 44-26 82-2 42 20Q40 90 22 88T8 40L-30 62-36 22z',
      '#b4e61e',
      '#3f5c08',
      7,
    );
    fill(context, oval(-12, -16, 12, 8), '#f2ffb0');
  });
  const stains = k.swarm((batch) =>
    STAINS.slice(0, cellsOf(run.state, 'plaque').length).forEach(([x, y]) =>
      batch.sprite(splat, (x * size) / 200, (y * size) / 200),
    ),
  );
  hero.figure.add([stains, k.z(1.5)]);
}

/** Arrows run down a birthday cake's column, to the way out. */
export function addCakeTrail(shop: Shop<ToothState>): void {
  const { state } = shop.run;
  shop.addSwarm(LAYER.gauges, (batch, time) => {
    for (const cell of cellsOf(state, 'birthday-cake')) {
      const { x, y } = shop.pointOf(cell);
      for (let row = y; row < state.rows && state.cells[row * state.cols + x]?.kind !== 'wall'; row++)
        batch.sprite(CHEVRON, x, row + 0.52, { tint: 0xff9dc8, scale: 0.8 + 0.2 * Math.sin(time * 6 - row) });
    }
  });
}

/** In a rush, coloured lamps race round the tray and sprinkles pour from her. */
export function addRush(shop: Shop<ToothState>): void {
  const { k, run, mouth } = shop;
  const { state } = run;
  const lamps = 56;
  const side = state.cols + 0.2;
  const swarm = shop.addSwarm(LAYER.plates, (batch, time) => {
    if (!state.rushLeft || state.outcome) return;
    batch.sprite(LAMP, side / 2 - 0.6, side / 2 - 0.6, { scale: side * 2, tint: 0xff3d94, alpha: 0.75 });
    for (let lamp = 0; lamp < lamps; lamp++) {
      const round = ((lamp / lamps + (run.calm ? 0 : time / 9)) % 1) * 4;
      const [x, y] = [clamp(Math.min(round, 3 - round)), clamp(Math.min(round - 1, 4 - round))].map(
        (share) => share * side - 0.6,
      );
      batch.sprite(LAMP, x, y, { tint: RAINBOW[lamp % RAINBOW.length], scale: 1.3 });
      batch.sprite(LAMP, x, y, { scale: 0.45, glow: true });
    }
  });
  swarm.onUpdate(() => {
    if (state.rushLeft && !state.outcome && !run.calm && run.random.chance(k.dt() * 20))
      run.particles.emit(mouth.x, mouth.y, {
        sprite: SPRINKLE,
        count: 2,
        speed: 6,
        seconds: 0.7,
        gravity: 6,
        spin: 9,
        tints: RAINBOW,
      });
  });
}

export function addSnores(shop: Shop): void {
  const { mouth, layout, pictures } = shop;
  const { size } = layout.hero;
  shop.addSwarm(LAYER.top, (batch, time) => {
    for (const lag of [0, 1 / 3, 2 / 3]) {
      const share = (time / 2 + lag) % 1;
      pictures.write(
        batch,
        'Z',
        mouth.x + size * (0.2 + 0.25 * share),
        mouth.y - size * (0.1 + 0.4 * share),
        size / 5,
        SKY,
        0.4 + share,
        clamp(4 - 4 * share),
      );
    }
  });
}

/** Sweets drift up the wall. They fade in, since this file comes after the first picture. */
export function addDaydreams(shop: Shop): void {
  const { run, pictures, layout } = shop;
  shop.addSwarm(LAYER.decor, (batch, time) => {
    const drift = run.calm ? 0 : time;
    for (let at = 0; at < DAYDREAMS; at++) {
      const height = (at * 0.618 + drift / (26 + at)) % 1;
      const { x, y } = shop.fromView({
        x: ((at + 0.5) * layout.width) / DAYDREAMS,
        y: layout.counterY * (1 - height),
      });
      const alpha = 0.4 * clamp(run.state.score / 1000) * Math.sin(height * Math.PI);
      batch.sprite(pictures.sweet({ kind: KINDS[at % KINDS.length] }, 0.7), x, y, {
        alpha,
        angle: 0.5 * Math.sin(drift / 2 + at),
      });
    }
  });
}
