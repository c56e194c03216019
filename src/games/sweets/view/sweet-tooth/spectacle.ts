// The file that is fetched at the first move. The cartridge hands it what both need, since the two share no code.
import type { Burst } from '../../../../contract/swarm.js';
import { clamp, mix } from '../../../../kit/motion.js';
import { outlined, oval, square } from '../../../../kit/paint.js';
import { isToothache, type Order, type ToothCue, type ToothState } from '../../rules/sweet-tooth/state.js';
import type { Ate } from '../../rules/table.js';
import { addConfetti, addEffects, addMoment } from '../effects.js';
import { FLIGHT_SECONDS } from '../feast.js';
import { addCostume, addEvening, addGlory, cheer, SPARK } from '../finery.js';
import type { Hero } from '../hero.js';
import { LAYER } from '../layers.js';
import { SLIME } from '../pictures.js';
import type { Shop } from '../shop.js';
import { addCallOuts } from './call-outs.js';
import { addGauges } from './gauges.js';
import { chomp } from './chomp.js';
import { GOLD, HOLD_SECONDS, type Panel } from './panel.js';
import { coursesOf, ORDERS_A_RUSH, ROT_FROM } from '../../rules/sweet-tooth/orders.js';
import { addCakeTrail, addDaydreams, addRush, addSnores, addStains } from './scenery.js';
import { sayLater } from './later-words.js';
import { addWardrobe, outfitFor } from './wardrobe.js';

export { costumeOf } from './wardrobe.js';
export { fillHelp } from './help.js';
export { moreVoicesFor, tuneFor } from './sounds.js';

export interface Cast {
  shop: Shop<ToothState>;
  hero: Hero;
  panel: Panel;
  dripSeconds: number;
  medals?: readonly number[];
}

const DROP = square(0.5, (context) =>
  outlined(context, 'M0-90Q70 10 56 50Q0 120-56 50Q-70 10 0-90', '#b4e61e', '#1d2b05', 8),
);
const FOAM = square(0.45, (context) => outlined(context, oval(0, 0, 84), '#fffc', '#9fe4ff', 10));
const SPLASH: Burst = { sprite: DROP, count: 9, speed: 6, seconds: 0.6, gravity: 14, drag: 2, scale: 0.6 };
const SUDS: Burst = { sprite: FOAM, count: 8, speed: 3, seconds: 0.7, gravity: -2, drag: 3 };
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

export function addSpectacle({ shop, hero, panel, dripSeconds, medals = [] }: Cast): void {
  const { k, run, mouth, pictures, feast } = shop;
  const { state, particles } = run;
  const show = addEffects(shop);
  const hourNow = (): number => coursesOf(state);
  const boardMiddle = { x: (state.cols - 1) / 2, y: (state.rows - 1) / 2 };
  const showGain = addGauges(shop, panel);
  const callOut = addCallOuts(shop);
  /** Where a word covers no sweet and no count. */
  const noticeBoard = shop.layout.beside ? shop.fromView(shop.layout.meter) : panel.at(-1.75, 1.98);
  let toldOf: Order | undefined;
  const outfit = outfitFor(run, medals);

  function eat(ate: Ate & { isUnwanted: boolean }): void {
    show(ate, !ate.isUnwanted);
    if (ate.isUnwanted)
      callOut('stained', { x: boardMiddle.x, y: shop.pointOf([...ate.eaten.keys()][1]).y }, SLIME, 0.5, 0.9);
    for (const [cell, { kind }] of ate.eaten) if (kind === 'toothbrush') sweep(shop, shop.pointOf(cell).y);
  }

  /** Says what the streak has gained. The first orders also name the marks that count toward a rush. */
  function praise(gained: number): void {
    const streak = `×${state.streak}`;
    if (!gained) return;
    if (state.ordersFilled < ORDERS_A_RUSH)
      callOut(`${run.say('rush')} ${state.rushCharge}/${ORDERS_A_RUSH}`, noticeBoard, 0xffb3da, 0.33, 1.6);
    else
      callOut(gained > 1 ? `${sayLater(run.say, 'quick')} ${streak}` : streak, noticeBoard, GOLD, 0.38, 0.9);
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
        praise(cue.gained);
        return cue.order.forEach(
          ({ kind }, at) =>
            kind === 'plaque' ||
            k.wait(FLIGHT_SECONDS + HOLD_SECONDS / 2, () =>
              feast.serve({
                sprite: pictures.sweet({ kind }),
                from: panel.placeOf(cue.order, at, 1),
                // Well on its way before the next order shows.
                since: k.time() - HOLD_SECONDS,
              }),
            ),
        );
      case 'stained':
        if (cue.bought) showGain(cue.bought);
        if (cue.lost) callOut(`×${state.streak + cue.lost} → ×${state.streak}`, noticeBoard, SLIME, 0.38);
        if (state.ordersFilled < ROT_FROM) k.wait(1, () => callOut('scrub', noticeBoard, SLIME, 0.33, 2.2));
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
        if (cue.kind === 'toothbrush' || cue.kind === 'sugar-star')
          callOut(cue.kind === 'toothbrush' ? 'toothbrush' : 'sugarStar', noticeBoard, 0x8cecc8, 0.38);
        return cue.kind === 'plaque'
          ? drip(cue.cell, cue.source)
          : particles.emit(x, y, { sprite: SPARK, count: 12, speed: 5, seconds: 0.6, drag: 3 });
      }
      case 'settled':
        // A toothache's plaque comes only now.
        if (!isToothache(state.order) || toldOf === state.order) return undefined;
        toldOf = state.order;
        k.shake(0.12);
        k.wait(1, () => callOut('toothacheHelp', noticeBoard, SLIME, 0.33, 2.6));
        return callOut('toothache', noticeBoard, SLIME, 0.45, 1);
      case 'rush':
        callOut('rush', noticeBoard, 0xffffff, 0.42, 1.5);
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

  addDaydreams(shop);
  addEvening(shop, hourNow);
  addGlory(shop, () => state.outcome === 'won' || (state.rushLeft > 0 && !state.outcome));
  addCostume(shop, hero, outfit, hourNow);
  addStains(shop, hero);
  addCakeTrail(shop);
  addRush(shop);
  if (state.outcome === 'won') addConfetti(shop);
  if (state.outcome === 'over') addSnores(shop);
  if (state.outcome) addWardrobe(shop, outfit, medals);
  run.onCue(answer);
}
