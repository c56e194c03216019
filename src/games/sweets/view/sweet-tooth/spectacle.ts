// The file that is fetched at the first move. The cartridge hands it what both need, since the two share no code.
import type { Burst } from '../../../../contract/swarm.js';
import { halo } from '../../../../kit/lights.js';
import { clamp, mix } from '../../../../kit/motion.js';
import { fill, outlined, oval, square, stroke } from '../../../../kit/paint.js';
import { cellsOf, isToothache, type ToothCue, type ToothState } from '../../rules/sweet-tooth/state.js';
import { ROT_FROM } from '../../rules/sweet-tooth/orders.js';
import type { Ate } from '../../rules/table.js';
import { addConfetti, addEffects, addMoment, SPRINKLE } from '../effects.js';
import { FLIGHT_SECONDS } from '../feast.js';
import { addCostume, addEvening, addGlory, cheer, RAINBOW, SPARK } from '../finery.js';
import type { Hero } from '../hero.js';
import { LAYER } from '../layers.js';
import type { Shop } from '../shop.js';
import { SLIME } from './art.js';
import { addCallOuts } from './call-outs.js';
import { addGauges, SKY } from './gauges.js';
import { chomp } from './chomp.js';
import { BUBBLE, GOLD, HOLD_SECONDS, type Panel, STREAK_X } from './panel.js';
import { piecesOf } from './progress.js';
import { addWardrobe, outfitFor } from './wardrobe.js';

export { costumeOf } from './wardrobe.js';
export { fillHelp } from './help-pictures.js';
export { moreVoicesFor, tuneFor } from './sounds.js';

export interface Cast {
  shop: Shop<ToothState>;
  hero: Hero;
  panel: Panel;
  dripSeconds: number;
}

const LAMP = halo(1);
const DROP = square(0.5, (context) =>
  outlined(context, 'M0-90Q70 10 56 50Q0 120-56 50Q-70 10 0-90', '#b4e61e', '#1d2b05', 8),
);
const FOAM = square(0.45, (context) => outlined(context, oval(0, 0, 84), '#fffc', '#9fe4ff', 10));
const CHEVRON = square(0.5, (context) => {
  stroke(context, 'M-60-30L0 30 60-30', '#5b2b45', 60);
  stroke(context, 'M-60-30L0 30 60-30', '#fff', 34);
});
const SPLASH: Burst = { sprite: DROP, count: 9, speed: 6, seconds: 0.6, gravity: 14, drag: 2, scale: 0.6 };
const SUDS: Burst = { sprite: FOAM, count: 8, speed: 3, seconds: 0.7, gravity: -2, drag: 3 };
/** Where plaque shows on her, on her own field. */
const STAINS = [
  [-40, -40],
  [42, 34],
  [-32, 58],
  [44, -36],
  [30, 66],
  [-48, 22],
];

function addStains({ shop, hero }: Cast): void {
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
function addCakeTrail(shop: Shop<ToothState>): void {
  const { state } = shop.run;
  shop.addSwarm(LAYER.gauges, (batch, time) => {
    for (const cell of cellsOf(state, 'birthday-cake')) {
      const { x, y } = shop.pointOf(cell);
      for (let row = y; row < state.rows; row++)
        batch.sprite(CHEVRON, x, row + 0.52, { tint: 0xff9dc8, scale: 0.8 + 0.2 * Math.sin(time * 6 - row) });
    }
  });
}

/** In a rush, coloured lamps race round the tray and sprinkles pour from her. */
function addRush({ shop }: Cast): void {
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

function addSnores(shop: Shop): void {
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

/** The brush scrubs along its row, in a wake of foam. */
function sweep(shop: Shop, row: number): void {
  const { run, pictures } = shop;
  const { cols } = run.state;
  addMoment(shop, LAYER.effects, 0.55, (batch, share) =>
    batch.sprite(pictures.sweet({ kind: 'toothbrush' }, 2.4), mix(-1, cols, share), row, {
      angle: 0.5 + 0.25 * Math.sin(share * 40),
      alpha: clamp(8 - 8 * share),
    }),
  );
  for (let col = 0; col < cols; col++)
    shop.k.wait((0.5 * (col + 1)) / cols, () => run.particles.emit(col, row, SUDS));
}

export function addSpectacle(cast: Cast): void {
  const { shop, hero, panel, dripSeconds } = cast;
  const { k, run, mouth, pictures, feast } = shop;
  const { state, particles } = run;
  const show = addEffects(shop);
  const hourNow = (): number => piecesOf(state);
  const boardMiddle = { x: (state.cols - 1) / 2, y: (state.rows - 1) / 2 };
  const showGain = addGauges(shop, panel);
  const callOut = addCallOuts(shop);
  /** Where a word covers no sweet. */
  const noticeBoard = panel.at(0, panel.gaugesY - (shop.layout.beside ? 0.85 : 0));
  const outfit = outfitFor(run);
  const streak = panel.at(STREAK_X, panel.gaugesY);

  function eat(ate: Ate & { isUnwanted: boolean }): void {
    show(ate, !ate.isUnwanted);
    if (ate.isUnwanted)
      callOut('stained', { x: boardMiddle.x, y: shop.pointOf([...ate.eaten.keys()][1]).y }, SLIME, 0.5, 0.9);
    for (const [cell, { kind }] of ate.eaten) if (kind === 'toothbrush') sweep(shop, shop.pointOf(cell).y);
  }

  function drip(cell: number, source?: number): void {
    const [from, to] = [source === undefined ? mouth : shop.pointOf(source), shop.pointOf(cell)];
    addMoment(shop, LAYER.top, dripSeconds, (batch, share) =>
      batch.sprite(DROP, mix(from.x, to.x, share), mix(from.y, to.y, share * share), { scale: 1.5 }),
    );
    k.wait(dripSeconds, () => particles.emit(to.x, to.y, { ...SPLASH, count: 4 }));
  }

  function answer(cue: ToothCue): void {
    switch (cue.type) {
      case 'ate':
        return eat(cue);
      case 'filled':
        showGain(cue.bought);
        if (isToothache(state.order)) callOut('scrub', noticeBoard, SLIME, 0.45, 2.6);
        else if (cue.gained > 1) callOut('quick', panel.at(BUBBLE.x, 1.5), GOLD, 0.34, 0.7);
        particles.emit(streak.x, streak.y, {
          sprite: SPARK,
          count: 8,
          speed: 4,
          seconds: 0.6,
          drag: 3,
          tints: [GOLD],
        });
        return cue.order.forEach(
          ({ kind }, at) =>
            kind === 'plaque' ||
            k.wait(FLIGHT_SECONDS + HOLD_SECONDS, () =>
              feast.serve({
                sprite: pictures.sweet({ kind }),
                from: panel.placeOf(cue.order, at, 1),
                since: k.time(),
              }),
            ),
        );
      case 'stained':
        if (cue.bought) showGain(cue.bought);
        if (cue.lost) callOut(`−${cue.lost}`, panel.at(STREAK_X, panel.gaugesY - 0.65), SLIME, 0.5);
        if (state.ordersFilled < ROT_FROM) k.wait(1, () => callOut('scrub', noticeBoard, SLIME, 0.45, 2.2));
        return void k.wait(FLIGHT_SECONDS, () => {
          particles.emit(mouth.x, mouth.y, { ...SPLASH, count: 18, scale: 1 });
          k.shake(0.06);
        });
      case 'scrubbed': {
        const { x, y } = shop.pointOf(cue.cell);
        return particles.emit(x, y, SUDS);
      }
      case 'turned': {
        const { x, y } = shop.pointOf(cue.cell);
        return cue.kind === 'plaque'
          ? drip(cue.cell, cue.source)
          : particles.emit(x, y, { sprite: SPARK, count: 12, speed: 5, seconds: 0.6, drag: 3 });
      }
      case 'rush':
        callOut('rush', noticeBoard, 0xffffff, 0.55, 1.5);
        return cheer(shop);
      case 'chomped':
        chomp(shop, cue.cell, outfit);
        return void k.wait(1, () => showGain(cue.bought));
      case 'cashed':
        return callOut(`+${cue.points}`, boardMiddle, GOLD, 1.2, 2.4);
      default:
        return undefined;
    }
  }

  addEvening(shop, hourNow);
  addGlory(shop, () => state.outcome === 'won' || (state.rushLeft > 0 && !state.outcome));
  addCostume(shop, hero, outfit, hourNow);
  addStains(cast);
  addCakeTrail(shop);
  addRush(cast);
  if (state.outcome === 'won') addConfetti(shop);
  if (state.outcome === 'over') addSnores(shop);
  if (state.outcome) addWardrobe(shop);
  run.onCue(answer);
}
