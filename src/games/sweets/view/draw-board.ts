import type { Batch } from '../../../contract/swarm.js';
import type { Vector } from '../../../core/motion.js';
import { TICKS_PER_SECOND } from '../../../core/rules.js';
import { clamp, mix, overshoot, smooth } from '../../../kit/motion.js';
import type { Sweet } from '../rules/board.js';
import { fallTicks } from '../rules/table.js';
import { BACKINGS } from './art/sweets.js';
import { LAYER } from './layers.js';
import type { Shop } from './shop.js';

const SQUASH_SECONDS = 0.26;
const GROWTH_SECONDS = 0.25;
/** Of a cell. It leaves a gap between neighbours. */
const SWEET_SIZE = 0.95;

export type Place = Vector & { swell: number; tint?: number };

/** Lets a mode change how a sweet is drawn. */
export type Staging = (sweet: Sweet, place: Place) => void;

/** Adds the sweets. Returns what makes a new one grow from nothing, some seconds from now. */
export function addBoard(shop: Shop, stage: Staging): (sweet: Sweet, delay: number) => void {
  const { k, run, pictures } = shop;
  const { state } = run;
  const landedAt = new WeakMap<Sweet, number>();
  const bornAt = new WeakMap<Sweet, number>();

  function placeOf(sweet: Sweet, cell: number, time: number): Place {
    const { phase, phaseAge, phaseTicks, swap, hint } = state;
    const { x, y } = shop.pointOf(cell);
    const age = phaseAge + run.blend;
    const toward = ([first, second]: readonly number[], amount: number, swell: number): Place => {
      const other = shop.pointOf(cell === first ? second : first);
      return { x: mix(x, other.x, amount), y: mix(y, other.y, amount), swell };
    };
    if (swap?.includes(cell)) {
      const share = clamp(age / phaseTicks);
      const arc = Math.sin(share * Math.PI);
      // One passes in front and the other behind.
      return toward(
        swap,
        phase === 'refusing' ? 0.72 * arc : 1 - smooth(share),
        1 + arc * (cell === swap[1] ? 0.16 : -0.16),
      );
    }
    if (phase === 'falling' && sweet.fromRow < y) {
      const ticks = fallTicks(y - sweet.fromRow);
      if (age < ticks) landedAt.set(sweet, time + (ticks - age) / TICKS_PER_SECOND);
      return { x, y: mix(sweet.fromRow, y, clamp(age / ticks) ** 2), swell: 1 };
    }
    if (phase === 'settled' && hint?.includes(cell))
      return toward(hint, 0.16 * Math.max(0, Math.sin(time * 5)), 1);
    return { x, y, swell: cell === run.overlay?.picked ? 1.14 : 1 };
  }

  function drawSweet(batch: Batch, sweet: Sweet, cell: number, time: number): void {
    const { special } = sweet;
    const place = placeOf(sweet, cell, time);
    place.swell *= overshoot((time - (bornAt.get(sweet) ?? -1)) / GROWTH_SECONDS);
    stage(sweet, place);
    const { x, y, swell, tint } = place;
    const sinceLanding = clamp((time - (landedAt.get(sweet) ?? -1)) / SQUASH_SECONDS);
    const squash = 0.3 * Math.sin(sinceLanding * 2 * Math.PI) * (1 - sinceLanding);
    const beat = special && !run.calm ? Math.sin(time * 6 + cell) : 0;
    // A new sweet fades in as it crosses the tray's rim.
    const alpha = clamp(1 + y * 1.5);
    if (special) {
      const angle =
        special === 'striped-row' ? 0 : special === 'striped-column' ? Math.PI / 2 : 0.2 * beat - 0.7;
      batch.sprite(BACKINGS[special], x, y, { angle, alpha, scale: swell * (1 + 0.03 * beat) });
    }
    batch.sprite(pictures.sweet(sweet), x, y + squash * 0.42, {
      scale: SWEET_SIZE * swell * (1 + squash * 0.8),
      scaleY: SWEET_SIZE * swell * (1 - squash),
      angle: 0.07 * beat,
      tint,
      alpha,
    });
  }

  shop.addSwarm(LAYER.board, (batch, time) =>
    state.cells.forEach((sweet, cell) => sweet && drawSweet(batch, sweet, cell, time)),
  );
  return (sweet, delay) => bornAt.set(sweet, k.time() + delay);
}
