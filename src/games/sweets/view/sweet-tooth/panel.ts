import type { Sprite } from '../../../../contract/sprite.js';
import type { Batch } from '../../../../contract/swarm.js';
import type { Vector } from '../../../../core/motion.js';
import { times } from '../../../../core/times.js';
import { approach, clamp, overshoot } from '../../../../kit/motion.js';
import { fill, outlined, oval, roundedBox, sprite, stroke } from '../../../../kit/paint.js';
import { ORDERS_A_RUSH, orderWorth, patienceFor, RUSH } from '../../rules/sweet-tooth/orders.js';
import { cellsOf, type Order, type ToothState } from '../../rules/sweet-tooth/state.js';
import { ICE_CREAMS_A_BRUSH } from '../../rules/sweet-tooth/upkeep.js';
import { bar } from '../art/shop.js';
import { COCOA } from '../art/sweets.js';
import { FLIGHT_SECONDS } from '../feast.js';
import { LAYER } from '../layers.js';
import { drawShare } from '../pictures.js';
import { isRunningOut, turnsCount, turnsIcon } from '../readouts.js';
import type { Shop } from '../shop.js';
import { SLIME } from './art.js';

// The panel has units of its own, from the middle of its top edge. The gauges' row is at a height of its own.

const WIDTH = 5.2;
const BUBBLE = { x: -0.55, y: 0.85, width: 3.8, height: 1.5 };
const NEXT_X = 2.02;
const PLACE_WIDTH = 1.18;
const CLOCK = { x: -0.85, width: 2.6, fullSeconds: 60, fullMoves: 30 };
export const STREAK_X = 1.15;
/** An order this small has a place for each sweet, and no figure. */
const MOST_PLACES = 3;
/** A filled order stays for this long after its sweets have come. */
export const HOLD_SECONDS = 0.2;
export const GOLD = 0xffd34d;

export interface Panel {
  unit: number;
  /** The row of gauges, in the panel's units. */
  gaugesY: number;
  /** Where a point of the panel is for the camera. */
  at(x: number, y: number): Vector;
  /** Where the bubble shows one of an order's cravings, or the `nth` sweet of a small order. */
  placeOf(order: Order, craving: number, nth: number): Vector;
}

const isSmall = (order: Order): boolean => order[0]?.count <= MOST_PLACES;
const placeX = (order: Order, at: number): number =>
  BUBBLE.x + (at - ((isSmall(order) ? order[0].count : order.length) - 1) / 2) * PLACE_WIDTH;

export function layOutPanel(shop: Shop): Panel {
  const { beside, hero, board, width, meter } = shop.layout;
  const left = beside ? 0 : hero.x + hero.size * 0.45;
  const right = beside ? hero.x * 2 : width;
  const bottom = beside ? hero.y - hero.size * 0.46 : board.y - 0.15;
  const unit = Math.min((right - left) / WIDTH, bottom / (beside ? 2.4 : 2.7));
  const top = bottom - unit * (beside ? 2.15 : 2.5);
  const at = (x: number, y: number): Vector =>
    shop.fromView({ x: (left + right) / 2 + x * unit, y: top + y * unit });
  return {
    unit,
    gaugesY: beside ? (meter.y - top) / unit - 0.1 : 2.12,
    at,
    placeOf: (order, craving, nth) => at(placeX(order, isSmall(order) ? nth : craving), BUBBLE.y),
  };
}

/** Adds her thought bubble and the gauges. Returns what keeps a filled order on show until its sweets have come. */
export function addPanel(shop: Shop<ToothState>, panel: Panel): (filled: Order) => void {
  const { k, run, pictures, layout } = shop;
  const { state } = run;
  const { unit, gaugesY } = panel;
  const hasClock = state.movesLeft === null;
  /** A picture that is painted at its size on the screen, and drawn in the panel's units. */
  const scaled = ({ width, height, paint }: Sprite): Sprite =>
    sprite(width * unit, height * unit, (context) => {
      context.scale(unit, unit);
      paint(context);
    });
  const bubbles = scaled(
    sprite(6, 5, (context) => {
      const { x, y, width, height } = BUBBLE;
      const trail = layout.beside
        ? [oval(-1.7, 1.85, 0.17), oval(-1.5, 2.22, 0.1)]
        : [oval(-2.62, 0.5, 0.13), oval(-2.86, 0.7, 0.08)];
      outlined(context, roundedBox(NEXT_X - 0.5, 0.2, 1, 1.3, 0.35), '#f3e9ff', '#b9a3d6', 0.03);
      for (const shape of [...trail, roundedBox(x - width / 2, y - height / 2, width, height, 0.6)])
        outlined(context, shape, '#fff', COCOA, 0.04);
      stroke(context, 'M1.56 .7L1.42 .85 1.56 1', COCOA, 0.08);
    }),
  );
  const [empty, full, eagerness] = [
    bar(CLOCK.width, 0.44, false),
    bar(CLOCK.width, 0.44, true),
    bar(2.7, 0.26, true),
  ].map(scaled);
  const badge = pictures.square('clock', 0.66 * unit, (context) => {
    outlined(context, oval(0, 0, 88), '#fff', COCOA, 8);
    context.scale(6.4, 6.4);
    context.translate(-12, -12);
    stroke(context, turnsIcon(state), COCOA, 2.6);
  });
  const dot = pictures.square('dot', 0.24 * unit, (context) =>
    outlined(context, oval(0, 0, 70), '#fff', COCOA, 24),
  );
  const tick = pictures.square('tick', 0.6 * unit, (context) => {
    fill(context, oval(0, 0, 96), '#ff3d94');
    stroke(context, 'M-46 4L-12 38 48-34', '#fff', 30);
  });
  let held: { order: Order; until: number } | undefined;
  let turnsShown = turnsCount(state);

  function draw(batch: Batch, time: number): void {
    const put = (picture: Sprite, x: number, y: number, look?: Parameters<Batch['sprite']>[3]): void => {
      const place = panel.at(x, y);
      batch.sprite(picture, place.x, place.y, look);
    };
    const write = (text: string, x: number, y: number, size: number, tint?: number, scale?: number): void => {
      const place = panel.at(x, y);
      pictures.write(batch, text, place.x, place.y, size * unit, tint, scale);
    };
    const putShare = (picture: Sprite, x: number, y: number, share: number, tint?: number): void => {
      const place = panel.at(x, y);
      drawShare(batch, picture, place.x, place.y, clamp(share), tint);
    };

    function drawOrders(): void {
      const sinceNew = time - (held?.until ?? -1);
      const order = held && sinceNew < 0 ? held.order : state.order;
      const scale = sinceNew < 0 ? 1 : overshoot(sinceNew * 4);
      if (state.outcome || !order.length) return;
      put(bubbles, 0, 0);
      order.forEach(({ kind, count, left }, at) => {
        const picture = pictures.sweet({ kind }, 1.15 * unit);
        const x = placeX(order, at);
        if (isSmall(order))
          return times(count, (nth) =>
            put(picture, placeX(order, nth), BUBBLE.y, {
              alpha: left || sinceNew < -HOLD_SECONDS ? 0.45 : 1,
            }),
          );
        put(picture, x - 0.08, BUBBLE.y - 0.08, { scale, alpha: left ? 1 : 0.3 });
        return left ? write(`${left}`, x + 0.3, 1.15, 0.62, GOLD, scale) : put(tick, x + 0.25, 1.1);
      });
      state.nextOrder.forEach(({ kind, count }, at, { length }) => {
        const y = BUBBLE.y + (at - (length - 1) / 2) * 0.4;
        put(pictures.sweet({ kind }, 0.46 * unit), NEXT_X - 0.2, y);
        write(`${count}`, NEXT_X + 0.22, y, 0.3);
      });
      if (state.isClean) putShare(eagerness, BUBBLE.x, 1.6, state.patience / patienceFor(state), GOLD);
    }

    function drawGauges(): void {
      const isLow = isRunningOut(state);
      const throb = run.calm ? 1 : 1 + 0.12 * Math.sin(time * 8);
      const rush = state.rushLeft / (hasClock ? RUSH.ticks : RUSH.moves);
      const brush = pictures.sweet({ kind: 'toothbrush' }, 0.8 * unit);
      put(empty, CLOCK.x, gaugesY);
      putShare(
        full,
        CLOCK.x,
        gaugesY,
        turnsShown / (hasClock ? CLOCK.fullSeconds : CLOCK.fullMoves),
        isLow ? 0xff4040 : 0x5fd4ff,
      );
      put(badge, CLOCK.x - CLOCK.width / 2, gaugesY, { scale: isLow ? throb : 1 });
      if (!state.outcome)
        write(
          `+${orderWorth(state)}`,
          CLOCK.x + 0.9,
          gaugesY,
          0.36,
          cellsOf(state, 'plaque').length ? SLIME : undefined,
        );
      write(`×${state.streak}`, STREAK_X, gaugesY - 0.1, 0.58, GOLD, rush ? throb : 1);
      times(ORDERS_A_RUSH, (at) =>
        put(dot, STREAK_X + (at - 1) * 0.28, gaugesY + 0.32, {
          tint: at < (rush * ORDERS_A_RUSH || state.rushCharge) ? 0xff3d94 : 0xffffff,
        }),
      );
      put(brush, 2.15, gaugesY, { tint: 0x8f86a8 });
      putShare(brush, 2.15, gaugesY, state.brushCharge / ICE_CREAMS_A_BRUSH);
    }
    drawOrders();
    drawGauges();
  }

  shop
    .addSwarm(LAYER.gauges, draw)
    .onUpdate(() => (turnsShown = approach(turnsShown, turnsCount(state), 5, k.dt())));
  return (order) => (held = { order, until: k.time() + FLIGHT_SECONDS + HOLD_SECONDS });
}
