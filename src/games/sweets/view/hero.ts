import type { GameObjRaw } from 'kaboom';
import type { OwnPicture } from '../../../contract/own-art.js';
import type { Sprite } from '../../../contract/sprite.js';
import { approach } from '../../../kit/motion.js';
import { MOODS, OWN_HERO } from './art/figure.js';
import { paintBody, paintFace } from './art/sweetly.js';
import { LAYER } from './layers.js';
import type { Shop } from './shop.js';

/** By mood: how far she leans and sags, and how fast and high she bobs. */
const BEARING = [
  { lean: -6, height: 0.9, rate: 1.3, hop: 0 },
  { lean: -3, height: 0.95, rate: 2, hop: 0 },
  { lean: 0, height: 1, rate: 3.2, hop: 0.008 },
  { lean: 0, height: 1, rate: 4.6, hop: 0.025 },
  { lean: 0, height: 1, rate: 7, hop: 0.04 },
];
/** How far below her middle her feet are, as a share of her size. */
const FEET = 0.44;
/** The share of her size that holds her face. She has thirty, each painted as it is first needed, so they are kept small. */
const FACE = 0.56;

export interface Hero {
  /** Its origin is her middle, and what is added to it moves with her. Her body's `z` is 1. */
  figure: GameObjRaw;
  /** A hat takes the crown's place. */
  isCrowned: boolean;
}

export function addHero(shop: Shop, moodNow: () => number, isAsleep = false): Hero {
  const { k, run, feast, pictures, layout } = shop;
  const { size } = layout.hero;
  const { x, y } = shop.fromView(layout.hero);
  // She leans and stretches from her feet.
  const feet = k.add([k.pos(x, y + size * FEET), k.rotate(0), k.scale(1), k.z(LAYER.hero)]);
  const hero = { figure: feet.add([k.pos(0, -size * FEET)]), isCrowned: true };
  let swell = 0;

  function body(): Sprite {
    const [mood, { isCrowned }] = [moodNow(), hero];
    return pictures.square(`${mood}${isCrowned}`, size, (context) => paintBody(context, mood, isCrowned));
  }

  function face(): Sprite {
    const [mood, mouth] = [moodNow(), feast.mouthAt(k.time())];
    const isShut = isAsleep || k.time() % 3.7 > (mood ? 3.57 : 3.1);
    return pictures.square(`${mood}${mouth}${isShut}`, size * FACE, (context) => {
      context.scale(1 / FACE, 1 / FACE);
      paintFace(context, mood, mouth, isShut);
    });
  }

  /** It is glad of each mouthful. One that is asleep has the scene's snores. */
  const ownFigure = (own: OwnPicture) => (): Sprite => {
    const isEating = feast.mouthAt(k.time()) !== 'resting';
    const mood = isAsleep ? undefined : MOODS[Math.max(moodNow(), isEating ? 3 : 0)];
    return own.sprite((size * OWN_HERO.size) / 200, { mood });
  };

  const { hero: own } = run.own;
  for (const pictureNow of own ? [ownFigure(own)] : [body, face]) {
    const part = hero.figure.add([
      k.painted(pictureNow()),
      k.pos(0, own ? (size * OWN_HERO.y) / 200 : 0),
      k.z(1),
    ]);
    part.onUpdate(() => (part.picture = pictureNow()));
  }
  feet.onUpdate(() => {
    const time = k.time();
    const { lean, height, rate, hop } = BEARING[moodNow()];
    const breath = Math.sin(time * rate);
    const stretch =
      height + 0.014 * breath + (feast.mouthAt(time) === 'chewing' ? 0.03 * Math.sin(time * 26) : 0);
    const bounce = run.calm ? 0 : hop;
    swell = approach(swell, run.calm ? 0 : feast.gulp, 20, k.dt());
    feet.pos.y = y + size * (FEET - bounce * Math.max(0, breath));
    feet.angle = lean + 70 * bounce * Math.sin((time * rate) / 2);
    feet.scaleTo(1 + (1 - stretch) / 2 + swell * 1.3, stretch + swell / 2);
  });
  return hero;
}
