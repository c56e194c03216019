import type { Sprite } from '../../../../contract/sprite.js';
import type { Batch, Look } from '../../../../contract/swarm.js';
import type { Vector } from '../../../../core/motion.js';
import { times } from '../../../../core/times.js';
import { overshoot } from '../../../../kit/motion.js';
import { fill, outlined, oval, roundedBox, stroke } from '../../../../kit/paint.js';
import type { Order, ToothState } from '../../rules/sweet-tooth/state.js';
import { COCOA } from '../art/sweets.js';
import { FLIGHT_SECONDS } from '../feast.js';
import { LAYER } from '../layers.js';
import type { Shop } from '../shop.js';

// The panel has units of its own, from the middle of its top edge.

const WIDTH = 5.2;
export const BUBBLE = { x: -0.55, y: 0.95, width: 3.8, height: 1.75 };
const SWEETS_Y = 0.7;
const COUNTS_Y = 1.44;
const NEXT = { x: 1.98, y: 0.65 };
export const STREAK = { x: 1.98, y: 1.54 };
const PLACE_WIDTH = 1.18;
/** An order this small has a place for each sweet, and no figure. */
const MOST_PLACES = 3;
/** A filled order stays for this long after its sweets have come. */
export const HOLD_SECONDS = 0.2;
export const GOLD = 0xffd34d;

export interface Panel {
  unit: number;
  /** Where a point of the panel is for the camera. */
  at(x: number, y: number): Vector;
  put: (batch: Batch, picture: Sprite, x: number, y: number, look?: Look) => void;
  write: (
    batch: Batch,
    text: string,
    x: number,
    y: number,
    size: number,
    tint?: number,
    scale?: number,
  ) => void;
  /** Where the bubble shows one of an order's cravings, or the `nth` sweet of a small order. */
  placeOf(order: Order, craving: number, nth: number): Vector;
}

const isSmall = (order: Order): boolean => order[0]?.count <= MOST_PLACES;
const placeX = (order: Order, at: number): number =>
  BUBBLE.x + (at - ((isSmall(order) ? order[0].count : order.length) - 1) / 2) * PLACE_WIDTH;

export function layOutPanel(shop: Shop): Panel {
  const { beside, hero, board, width } = shop.layout;
  const left = beside ? 0 : hero.x + hero.size * 0.45;
  const right = beside ? hero.x * 2 : width;
  const bottom = beside ? hero.y - hero.size * 0.46 : board.y - 0.3;
  const unit = Math.min((right - left) / WIDTH, bottom / (beside ? 2.7 : 2.35));
  const top = bottom - unit * (beside ? 2.4 : 2.2);
  const at = (x: number, y: number): Vector =>
    shop.fromView({ x: (left + right) / 2 + x * unit, y: top + y * unit });
  return {
    unit,
    at,
    put(batch, picture, x, y, look) {
      const place = at(x, y);
      batch.sprite(picture, place.x, place.y, look);
    },
    write(batch, text, x, y, size, tint, scale) {
      const place = at(x, y);
      shop.pictures.write(batch, text, place.x, place.y, size * unit, tint, scale);
    },
    placeOf: (order, craving, nth) => at(placeX(order, isSmall(order) ? nth : craving), SWEETS_Y),
  };
}

/** Adds her thought bubble and the streak. Returns what keeps a filled order on show until its sweets have come. */
export function addBubble(shop: Shop<ToothState>, panel: Panel): (filled: Order) => void {
  const { k, run, pictures, layout } = shop;
  const { state } = run;
  const { unit, put, write } = panel;
  const bubbles = pictures.square('bubbles', 6.25 * unit, (context) => {
    const { x, y, width, height } = BUBBLE;
    const trail = layout.beside
      ? [oval(-1.8, 2.2, 0.17), oval(-1.6, 2.55, 0.1)]
      : [oval(-2.62, 0.5, 0.13), oval(-2.86, 0.7, 0.08)];
    context.scale(32, 32);
    outlined(context, roundedBox(NEXT.x - 0.7, NEXT.y - 0.55, 1.24, 1.1, 0.35), '#e2d0ff', '#fff', 0.03);
    for (const shape of [...trail, roundedBox(x - width / 2, y - height / 2, width, height, 0.6)])
      outlined(context, shape, '#fff', COCOA, 0.04);
  });
  const tick = pictures.square('tick', 0.6 * unit, (context) => {
    fill(context, oval(0, 0, 96), '#ff3d94');
    stroke(context, 'M-46 4L-12 38 48-34', '#fff', 30);
  });
  let held: { order: Order; until: number } | undefined;

  /** The figures are drawn apart, over the sweets that fly in. */
  const drawer =
    (isFigures: boolean) =>
    (batch: Batch, time: number): void => {
      const sinceNew = time - (held?.until ?? -1);
      const order = held && sinceNew < 0 ? held.order : state.order;
      const next = order === state.order ? state.nextOrder : state.order;
      const scale = sinceNew < 0 ? 1 : overshoot(sinceNew * 4 + 0.1);
      if (state.outcome || !order.length) return;
      if (isFigures) {
        if (state.score) write(batch, `×${state.streak}`, STREAK.x, STREAK.y, 0.56, GOLD);
        if (isSmall(order)) return;
        return order.forEach(({ left }, at) =>
          left
            ? write(batch, `${left}`, placeX(order, at), COUNTS_Y, 0.56, GOLD, scale)
            : put(batch, tick, placeX(order, at), COUNTS_Y),
        );
      }
      put(batch, bubbles, 0, 0);
      order.forEach(({ kind, count, left }, at) => {
        const picture = pictures.sweet({ kind }, 1.1 * unit);
        const alpha = left || sinceNew < -HOLD_SECONDS ? 0.45 : 1;
        if (isSmall(order))
          times(count, (nth) => put(batch, picture, placeX(order, nth), BUBBLE.y, { alpha }));
        else put(batch, picture, placeX(order, at), SWEETS_Y, { scale, alpha: left ? 1 : 0.3 });
      });
      next.forEach(({ kind }, at, { length }) => {
        const aside = length > 1 ? 0.24 : 0;
        put(
          batch,
          pictures.sweet({ kind }, (0.8 - aside) * unit),
          NEXT.x + (at - (length - 1) / 2) * (0.9 / length),
          NEXT.y + (at % 2 ? aside : -aside),
        );
      });
      // After the last order comes the win.
      if (!next.length) put(batch, pictures.sweet({ kind: 'sugar-star' }, 0.8 * unit), NEXT.x, NEXT.y);
    };
  shop.addSwarm(LAYER.gauges, drawer(false));
  shop.addSwarm(LAYER.figures, drawer(true));
  return (order) => (held = { order, until: k.time() + FLIGHT_SECONDS + HOLD_SECONDS });
}
