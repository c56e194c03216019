// How Sweetly and her shop show what has been won.
import type { Sprite } from '../../../contract/sprite.js';
import type { Burst } from '../../../contract/swarm.js';
import { halo, twinkle } from '../../../kit/lights.js';
import { around, fill, oval, radial } from '../../../kit/paint.js';
import { type Outfit, paintCostume, paintWings } from './art/costumes.js';
import type { Hero } from './hero.js';
import { LAYER } from './layers.js';
import type { Shop } from './shop.js';

/** An outfit's three pieces, and then wings. */
export const ALL_PIECES = 4;
export const SPARK = twinkle(0.5);
export const RAINBOW = [0xff5d6c, 0xffa43b, 0xffe14d, 0x4de1ff, 0xc9a4ff];
/** By the hour. */
const ORB_TINTS = [0, 0xffd34d, 0xffc4d8, 0xc4d8ff];
const BULB = halo(0.9);
const CHEER: Burst = {
  sprite: SPARK,
  count: 26,
  speed: 9,
  seconds: 1,
  drag: 3,
  endScale: 0.3,
  tints: [0xffc233, 0xffffff, 0xff7aa8],
};

export function cheer({ run, mouth }: Shop): void {
  run.particles.emit(mouth.x, mouth.y, CHEER);
}

export function addCostume(shop: Shop, hero: Hero, outfit: Outfit, piecesNow: () => number): void {
  const { k, pictures, layout, run } = shop;
  const { size } = layout.hero;
  const costumeOf = (pieces: number): Sprite =>
    pictures.square(`costume${pieces}`, size, (context) =>
      paintCostume(context, outfit, pieces, run.own.hero),
    );
  let worn = piecesNow();
  const wings = hero.figure.add([
    k.painted(pictures.square('wings', size * 1.4, paintWings)),
    k.scale(1),
    k.z(0),
  ]);
  const costume = hero.figure.add([k.painted(costumeOf(worn)), k.scale(1), k.z(2), k.timer()]);
  costume.onUpdate(() => {
    if (piecesNow() > worn) {
      cheer(shop);
      if (!run.calm) costume.tween(1.8, 1, 0.4, (scale) => costume.scaleTo(scale));
    }
    worn = piecesNow();
    hero.isCrowned = !worn;
    costume.picture = costumeOf(worn);
    wings.hidden = worn < ALL_PIECES;
    wings.scaleTo(run.calm ? 1 : 0.92 + 0.08 * Math.sin(k.time() * 9), 1);
  });
}

export const raysOf = ({ pictures }: Shop): Sprite =>
  pictures.square('rays', 4, (context) =>
    around(context, 12, () =>
      fill(context, 'M0 0L-14-99H14z', radial(context, 0, 0, 99, '#fff', '#fffa', '#fff0')),
    ),
  );

/** Rays that turn behind her while `isShining`. */
export function addGlory(shop: Shop, isShining: () => boolean): void {
  const { layout, run, mouth } = shop;
  shop.addSwarm(LAYER.decor, (batch, time) => {
    if (isShining())
      batch.sprite(raysOf(shop), mouth.x, mouth.y, {
        scale: layout.hero.size * 0.55,
        angle: run.calm ? 0 : time / 2,
        tint: 0xffd34d,
      });
  });
}

/** The sun sets and lamps come on, and then the moon and the stars come out. */
export function addEvening(shop: Shop, hourNow: () => number): void {
  const { width, counterY, beside, hero } = shop.layout;
  const spacing = hero.size * 0.15;
  const orb = shop.pictures.square('orb', hero.size, (context) => {
    fill(context, oval(0, 0, 99), radial(context, 0, 0, 99, '#fff', '#fff', '#fffa', '#fff0'));
    fill(context, oval(0, 0, 68), '#fff');
    for (const [x, y, radius] of [
      [-38, -22, 13],
      [-12, -48, 7],
      [40, -26, 9],
    ])
      fill(context, oval(x, y, radius), '#0001');
  });
  shop.addSwarm(LAYER.decor, (batch, time) => {
    const hour = hourNow();
    const tint = ORB_TINTS[hour];
    if (tint) batch.sprite(orb, shop.mouth.x, shop.mouth.y - hero.size * 0.12, { tint, scale: 1.45 });
    for (let at = 0; hour && at * spacing < width; at++) {
      const { x, y } = shop.fromView({ x: (at + 0.5) * spacing, y: hero.size * (beside ? 0.11 : 0.08) });
      const gleam = 0.8 + 0.2 * Math.sin(time * 2 + at * 2);
      batch.sprite(BULB, x, y, { tint: RAINBOW[at % RAINBOW.length], scale: 1.3 * gleam });
      batch.sprite(BULB, x, y, { glow: true, scale: 0.45 });
      if (hour === 2 || hour === 3)
        batch.sprite(SPARK, x, y + ((at * 0.618) % 1) * counterY * 0.85, {
          scale: gleam - 0.4,
          tint: 0xfff29a,
        });
    }
  });
}
