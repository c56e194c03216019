import type { RunView } from '../../../contract/cartridge.js';
import type { Kaboom } from '../../../contract/kaboom.js';
import { approach, clamp, mix, smooth } from '../../../kit/motion.js';
import { sprite } from '../../../kit/paint.js';
import type { SweetsState } from '../rules/state.js';
import { hintFor } from '../rules/step.js';
import { QUEEN } from './art/costumes.js';
import { paintShelf } from './art/shelf.js';
import { bar } from './art/shop.js';
import { PAINTERS } from './art/sweets.js';
import { addBoard, type Staging } from './draw-board.js';
import { addConfetti, addEffects } from './effects.js';
import { addCostume, addEvening, addGlory, cheer, SPARK } from './finery.js';
import type { Grid } from './grid.js';
import { addHero } from './hero.js';
import { addHint } from './hint.js';
import { piecesOf, shownMood } from './hud.js';
import { LAYER } from './layers.js';
import { drawShare } from './pictures.js';
import { Shop } from './shop.js';

const HERO_SHARE = 0.56;
/** The meter fills in pink up to the goal, and again in gold up to twice the goal. */
const LAPS = [0xff5c9d, 0xffd34d];

export function scenes(k: Kaboom, run: RunView<SweetsState, Grid>): void {
  const { state } = run;
  const shop = new Shop(k, run, PAINTERS, HERO_SHARE);
  const { meter, hero, beside } = shop.layout;
  const [empty, full] = [false, true].map((isFull) => bar(meter.width, meter.height, isFull));
  const shelf = sprite(hero.size, hero.size * 0.6, (context) => {
    context.scale(hero.size / 100, hero.size / 100);
    paintShelf(context);
  });
  const opening = state.score ? null : hintFor(state);
  const hourNow = (): number => piecesOf(state);

  function addMeter(): void {
    const { x, y } = shop.fromView(meter);
    let goalsShown = state.score / state.goal;
    k.onUpdate(() => (goalsShown = approach(goalsShown, state.score / state.goal, 6, k.dt())));
    shop.addSwarm(LAYER.tray, (batch) => {
      batch.sprite(empty, x, y);
      LAPS.forEach((tint, lap) => drawShare(batch, full, x, y, clamp(goalsShown - lap), tint));
      for (const quarter of [-1, 0, 1])
        batch.sprite(SPARK, x + (quarter * meter.width) / 4, y, { scale: meter.height * 1.6 });
    });
  }

  /** In a reshuffle the sweets huddle, and whirl to their new places. */
  const whirl: Staging = (sweet, place) => {
    if (state.phase !== 'shuffling') return;
    const share = clamp((state.phaseAge + run.blend) / state.phaseTicks);
    const travelled = smooth(share * 1.3 - 0.15);
    const huddle = Math.sin(share * Math.PI);
    const [middleX, middleY] = [(state.cols - 1) / 2, (state.rows - 1) / 2];
    const across = (mix(sweet.fromCol, place.x, travelled) - middleX) * (1 - 0.35 * huddle);
    const down = (mix(sweet.fromRow, place.y, travelled) - middleY) * (1 - 0.35 * huddle);
    const turn = run.calm ? 0 : travelled * 2 * Math.PI;
    place.x = middleX + across * Math.cos(turn) - down * Math.sin(turn);
    place.y = middleY + across * Math.sin(turn) + down * Math.cos(turn);
    place.swell *= 1 - 0.25 * huddle;
  };

  function addSweetly(): void {
    let mood = shownMood(state);
    k.onUpdate(() => {
      // She brightens when the sweets reach her, not when they leave the board.
      if (shownMood(state) <= mood || shop.feast.mouthAt(k.time()) === 'open') return;
      mood = shownMood(state);
      cheer(shop);
    });
    addCostume(
      shop,
      addHero(shop, () => mood),
      QUEEN,
      () => piecesOf(state),
    );
    addGlory(shop, () => mood === 4);
  }

  function openTheShop(): void {
    shop.open(hourNow);
    if (beside && hero.y > hero.size && !run.own.backdrop) {
      const { x, y } = shop.fromView(hero);
      k.add([k.painted(shelf), k.pos(x, y - hero.size * 0.64), k.z(LAYER.decor)]);
    }
    addEvening(shop, hourNow);
    addSweetly();
    addMeter();
    addHint(shop, () => (state.score ? state.hint : run.device && opening));
    const welcome = addBoard(shop, whirl);
    const show = addEffects(shop);
    run.onCue((cue) => {
      if (cue.type !== 'ate') return;
      shop.serve(cue);
      show(cue);
      cue.made.forEach((sweet) => welcome(sweet, 0));
    });
  }

  k.scene('play', openTheShop);
  k.scene('won', () => {
    openTheShop();
    addConfetti(shop);
  });
  k.scene('over', openTheShop);
}
