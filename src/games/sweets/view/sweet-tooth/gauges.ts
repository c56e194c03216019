import type { Sprite } from '../../../../contract/sprite.js';
import type { Batch } from '../../../../contract/swarm.js';
import { times } from '../../../../core/times.js';
import { approach, clamp, overshoot } from '../../../../kit/motion.js';
import { type Context, outlined, oval, roundedBox, sprite, stroke } from '../../../../kit/paint.js';
import { ORDERS_A_RUSH, orderWorth, patienceFor, RUSH } from '../../rules/sweet-tooth/orders.js';
import { cellsOf, isToothache, type ToothState } from '../../rules/sweet-tooth/state.js';
import { ICE_CREAMS_A_BRUSH } from '../../rules/sweet-tooth/upkeep.js';
import { bar } from '../art/shop.js';
import { COCOA } from '../art/sweets.js';
import { LAYER } from '../layers.js';
import { drawShare } from '../pictures.js';
import { isRunningOut, turnsCount, turnsIcon } from '../readouts.js';
import type { Shop } from '../shop.js';
import { SLIME } from '../pictures.js';
import { BUBBLE, GOLD, type Panel, STREAK } from './panel.js';

export const SKY = 0x5fd4ff;
const ALARM = 0xff4040;
/** It lies on the tray's top rim. It is half full at `half` seconds or moves, and never quite fills, so that it always moves. */
const CLOCK = { y: -0.66, height: 0.36, halfSeconds: 22, halfMoves: 10 };
/** The gauges come in one at a time, with these orders. */
const SHOWN_FROM = { worth: 1, eagerness: 2, brush: 4 };
const GAIN_SECONDS = 1.2;

export const paintBolt = (context: Context): void =>
  outlined(context, 'M24-86L-52 14H-6L-24 86 52-20H6z', '#ffd34d', COCOA, 11);

/** Adds the gauges round the bubble and the streak. Returns what shows time that has been bought. */
export function addGauges(shop: Shop<ToothState>, panel: Panel): (turns: number) => void {
  const { k, run, pictures } = shop;
  const { state } = run;
  const { hero, beside } = shop.layout;
  const { unit, put, write } = panel;
  const hasClock = state.movesLeft === null;
  const dial = beside ? 0.8 : 0.56;
  const middle = (state.cols - 1) / 2;
  const [empty, full] = [false, true].map((isFull) => bar(state.cols, CLOCK.height, isFull));
  const eagerness = bar(1.9 * unit, 0.3 * unit, true);
  const tag = pictures.square('tag', 1.1 * unit, (context) =>
    outlined(context, roundedBox(-90, -38, 180, 76, 38), '#47286b', '#fff', 6),
  );
  const bolt = pictures.square('bolt', 0.46 * unit, paintBolt);
  const clock = pictures.square('clock', 0.5, (context) => {
    outlined(context, oval(0, 0, 88), '#fff', COCOA, 8);
    context.scale(6.4, 6.4);
    context.translate(-12, -12);
    stroke(context, turnsIcon(state), COCOA, 2.6);
  });
  const dot = pictures.square('dot', 0.24 * unit, (context) =>
    outlined(context, oval(0, 0, 70), '#fff', COCOA, 24),
  );
  const dish = pictures.square('dish', dial, (context) =>
    outlined(context, oval(0, 0, 92), '#47286b', '#fff', 7),
  );
  const water = pictures.square('water', dial, (context) =>
    outlined(context, oval(0, 0, 92), '#8cecc8', '#fff', 7),
  );
  const alarm = sprite(state.cols + 0.6, state.rows + 0.6, (context) =>
    stroke(
      context,
      roundedBox(-state.cols / 2 - 0.09, -state.rows / 2 - 0.09, state.cols + 0.18, state.rows + 0.18, 0.25),
      '#fff',
      0.24,
    ),
  );
  const amount = (turns: number): string =>
    `${turns < 0 ? '−' : '+'}${Math.abs(turns)}${hasClock ? 's' : ''}`;
  let turnsShown = turnsCount(state);
  let gain = { turns: 0, since: -Infinity };

  function putShare(batch: Batch, picture: Sprite, x: number, y: number, share: number, tint?: number): void {
    const place = panel.at(x, y);
    drawShare(batch, picture, place.x, place.y, clamp(share), tint);
  }

  /** Along the bubble's lower edge: how long the order still counts as quick, and what it buys. */
  function drawTerms(batch: Batch): void {
    const y = BUBBLE.y + BUBBLE.height / 2 + 0.07;
    const isSpoilt = cellsOf(state, 'plaque').length && !isToothache(state.order);
    if (state.ordersFilled < SHOWN_FROM.worth) return;
    put(batch, tag, 0.72, y);
    write(batch, amount(orderWorth(state)), 0.72, y, 0.4, isSpoilt ? SLIME : SKY);
    if (state.ordersFilled < SHOWN_FROM.eagerness || !state.isClean || !state.patience) return;
    putShare(batch, eagerness, -0.85, y, state.patience / patienceFor(state), GOLD);
    put(batch, bolt, -1.8, y - 0.04);
  }

  function drawClock(batch: Batch, time: number): void {
    const isLow = isRunningOut(state);
    const beat = run.calm ? 0.5 : 0.5 + 0.5 * Math.sin(time * 2 * Math.PI);
    const sinceGain = (time - gain.since) / GAIN_SECONDS;
    const share = 1 - 0.5 ** (turnsShown / (hasClock ? CLOCK.halfSeconds : CLOCK.halfMoves));
    if (isLow) batch.sprite(alarm, middle, (state.rows - 1) / 2, { tint: ALARM, alpha: 0.35 + 0.65 * beat });
    batch.sprite(empty, middle, CLOCK.y);
    drawShare(batch, full, middle, CLOCK.y, share, isLow ? ALARM : SKY);
    batch.sprite(clock, -0.5, CLOCK.y, { scale: isLow ? 1 + 0.25 * beat : 1 });
    const [text, tint, scale] =
      sinceGain < 1
        ? [amount(gain.turns), gain.turns < 0 ? SLIME : SKY, overshoot(sinceGain * 5)]
        : [isLow ? `${turnsCount(state)}` : '', ALARM, 1 + 0.3 * beat];
    pictures.write(batch, text, 0.5, CLOCK.y + 0.05, 0.66, tint, scale);
  }

  function drawCharges(batch: Batch): void {
    const rush = state.rushLeft / (hasClock ? RUSH.ticks : RUSH.moves);
    times(ORDERS_A_RUSH, (at) =>
      put(batch, dot, STREAK.x + (at - 1) * 0.28, STREAK.y + 0.4, {
        tint: at < (rush * ORDERS_A_RUSH || state.rushCharge) ? 0xff3d94 : 0xffffff,
      }),
    );
    if (state.ordersFilled < SHOWN_FROM.brush) return;
    // At the far end of the clock's bar, or on the counter where there is room.
    const { x, y } = beside
      ? shop.fromView({ x: hero.x + hero.size * 0.52, y: hero.y + hero.size * 0.42 })
      : { x: state.cols - 0.48, y: CLOCK.y + 0.1 };
    batch.sprite(dish, x, y);
    drawShare(batch, water, x, y, clamp(state.brushCharge / ICE_CREAMS_A_BRUSH));
    batch.sprite(pictures.sweet({ kind: 'toothbrush' }, 0.85 * dial), x, y);
  }

  shop
    .addSwarm(LAYER.figures, (batch, time) => {
      if (state.outcome || !state.score || !state.order.length) return;
      drawTerms(batch);
      drawClock(batch, time);
      drawCharges(batch);
    })
    .onUpdate(() => (turnsShown = approach(turnsShown, turnsCount(state), 5, k.dt())));
  // Gains that come together are added up, so that none is printed over another.
  return (turns) =>
    (gain = { turns: turns + (k.time() - gain.since < GAIN_SECONDS ? gain.turns : 0), since: k.time() });
}
