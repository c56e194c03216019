// What there is to collect: a run earns the pieces of one outfit, and each medal unlocks another outfit.
import type { RunView } from '../../../../contract/cartridge.js';
import type { OwnArt } from '../../../../contract/own-art.js';
import type { Sprite } from '../../../../contract/sprite.js';
import type { Batch } from '../../../../contract/swarm.js';
import { times } from '../../../../core/times.js';
import { clamp } from '../../../../kit/motion.js';
import { apart, type Context, fill, roundedBox } from '../../../../kit/paint.js';
import { cellsOf, type ToothState } from '../../rules/sweet-tooth/state.js';
import { type Outfit, paintCostume, paintWings } from '../art/costumes.js';
import { paintFigure } from '../art/figure.js';
import { ALL_PIECES } from '../finery.js';
import { LAYER } from '../layers.js';
import type { Shop } from '../shop.js';
import { sayLater } from './later-words.js';
import { ribbon } from './call-outs.js';
import { FIRST_OUTFITS, MEDAL_OUTFITS } from './outfits.js';
import { GOLD } from './panel.js';
import { ORDERS_A_COURSE, coursesOf } from '../../rules/sweet-tooth/orders.js';

const METALS = [0xf0a060, 0xe0e8f8, GOLD];
/** How long after the end it opens. */
const OPENS_AFTER = { over: 0.8, won: 2.6 };
/** A player who loses this early, with this much plaque, is given a tip. */
const TIP = { beforeOrder: 7, plaque: 3 };

const firstOutfit = ({ theme }: ToothState): Outfit => FIRST_OUTFITS[theme % FIRST_OUTFITS.length];

/** The ending's portrait is given only the state. */
const outfitsWorn = new WeakMap<ToothState, Outfit>();

/** She wears what the player's best medal has unlocked, or else what the seed picked. */
export function outfitFor(
  { state, best }: Pick<RunView<ToothState>, 'state' | 'best'>,
  medals: readonly number[],
): Outfit {
  const won = medals.filter((score) => best >= score).length;
  const outfit = won ? MEDAL_OUTFITS[won - 1] : firstOutfit(state);
  outfitsWorn.set(state, outfit);
  return outfit;
}

export function costumeOf(state: ToothState, { hero }: OwnArt): ((context: Context) => void) | undefined {
  const pieces = coursesOf(state);
  return pieces
    ? (context) => paintCostume(context, outfitsWorn.get(state) ?? firstOutfit(state), pieces, hero)
    : undefined;
}

/** After a run it lies over the board, with what is still to be won in shadow. */
export function addWardrobe(shop: Shop<ToothState>, worn: Outfit, medals: readonly number[]): void {
  const { run, pictures } = shop;
  const { state } = run;
  const middle = (state.cols - 1) / 2;
  const opensAfter = OPENS_AFTER[state.outcome ?? 'over'];
  const backing = pictures.square('backing', state.cols, (context) =>
    fill(context, roundedBox(-100, -100, 200, 200, 5), '#7a55c8f2'),
  );
  const needsTip = state.ordersFilled < TIP.beforeOrder && cellsOf(state, 'plaque').length >= TIP.plaque;
  const tip = ribbon(sayLater(run.say, 'tip'), 0.55);
  const drop = needsTip ? 0 : 0.4;
  const doll = (name: string, outfit: Outfit, pieces: number, size: number): Sprite =>
    pictures.square(name, size, (context) => {
      if (pieces === ALL_PIECES) apart(context, () => paintWings(context));
      context.scale(0.85, 0.85);
      paintFigure(context, run.own.hero, { mood: 3 });
      paintCostume(context, outfit, pieces, run.own.hero);
    });

  function draw(batch: Batch): void {
    const alpha = clamp((run.sinceEnd - opensAfter) * 3);
    const show = (
      picture: Sprite,
      x: number,
      y: number,
      isWon: boolean,
      price: number,
      tint: number,
    ): void => {
      batch.sprite(picture, x, y, { alpha, tint: isWon ? 0xffffff : 0x4a3a80 });
      pictures.write(batch, `${price}`, x, y + picture.height * 0.6, 0.46, tint, 1, alpha);
    };
    batch.sprite(backing, middle, middle, { alpha });
    if (needsTip) batch.sprite(tip, middle, 5.95, { alpha, tint: GOLD });
    times(ALL_PIECES, (at) =>
      show(
        doll(`piece${at}`, worn, at + 1, 1.8),
        middle + (at - 1.5) * 1.7,
        0.6 + drop,
        at < coursesOf(state),
        (at + 1) * ORDERS_A_COURSE,
        0xffffff,
      ),
    );
    medals.forEach((score, at) =>
      show(
        doll(`medal${at}`, MEDAL_OUTFITS[at], ALL_PIECES - 1, 2.3),
        middle + (at - 1) * 2.25,
        3.5 + drop,
        Math.max(run.best, state.score) >= score,
        score,
        METALS[at],
      ),
    );
  }

  shop.addSwarm(LAYER.top, (batch) => run.sinceEnd > opensAfter && draw(batch));
}
