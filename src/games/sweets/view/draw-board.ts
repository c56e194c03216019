import { TICKS_PER_SECOND } from '../../../core/rules.js';
import { colOf, rowOf, type Sweet } from '../rules/board.js';
import type { SweetsState } from '../rules/state.js';
import { fallTicks } from '../rules/step.js';
import type { Batch } from '../../../contract/swarm.js';
import { halo } from '../../../kit/lights.js';
import { clamp, mix, overshoot, smooth } from '../../../kit/motion.js';
import { spriteOf } from './art/sweets.js';

const SQUASH_SECONDS = 0.26;
const GLOW = halo(1.7);

export interface BoardMoment {
  blend: number;
  time: number;
  /** The first of two picks. */
  picked: number | null;
  calm: boolean;
}

/** Draws the sweets, in cells from the middle of the top left one. */
export class BoardPainter {
  readonly #state: SweetsState;
  readonly #landedAt = new WeakMap<Sweet, number>();
  readonly #bornAt = new WeakMap<Sweet, number>();

  constructor(state: SweetsState) {
    this.#state = state;
  }

  welcome(sweet: Sweet, time: number): void {
    this.#bornAt.set(sweet, time);
  }

  draw(batch: Batch, moment: BoardMoment): void {
    this.#state.cells.forEach((sweet, cell) => sweet && this.#drawSweet(batch, sweet, cell, moment));
  }

  #drawSweet(batch: Batch, sweet: Sweet, cell: number, moment: BoardMoment): void {
    const { time, picked, calm } = moment;
    const { x, y, swell } = this.#place(sweet, cell, moment);
    const sinceLanding = (time - (this.#landedAt.get(sweet) ?? -1)) / SQUASH_SECONDS;
    const squash =
      sinceLanding > 0 && sinceLanding < 1
        ? 0.3 * Math.sin(sinceLanding * 2 * Math.PI) * (1 - sinceLanding)
        : 0;
    const bornAt = this.#bornAt.get(sweet);
    const grown = bornAt === undefined ? 1 : overshoot((time - bornAt) / 0.25);
    const lifted = cell === picked ? 1.1 + 0.03 * Math.sin(time * 9) : 1;
    const size = swell * grown * lifted * (sweet.special ? 1.03 + 0.03 * Math.sin(time * 5 + cell) : 1);
    if (sweet.special === 'star' || this.#isHinted(cell)) {
      batch.sprite(GLOW, x, y, { tint: 0xffc233, alpha: 0.75 + 0.25 * Math.sin(time * 5) });
    }
    batch.sprite(spriteOf(sweet), x, y + squash * 0.42, {
      scale: size * (1 + squash * 0.8),
      scaleY: size * (1 - squash),
      angle: sweet.special === 'star' && !calm ? 0.14 * Math.sin(time * 3) : 0,
      // A new sweet fades in as it crosses the tray's rim.
      alpha: 1 + y * 1.5,
    });
  }

  #isHinted(cell: number): boolean {
    return this.#state.phase === 'settled' && !!this.#state.hint?.includes(cell);
  }

  #place(
    sweet: Sweet,
    cell: number,
    { blend, time, calm }: BoardMoment,
  ): { x: number; y: number; swell: number } {
    const state = this.#state;
    const { phase, phaseAge, phaseTicks, swap, hint } = state;
    const [x, y] = [colOf(state, cell), rowOf(state, cell)];
    const age = phaseAge + blend;
    const share = clamp(age / phaseTicks);
    const toward = (
      [first, second]: readonly number[],
      amount: number,
      swell = 1,
    ): { x: number; y: number; swell: number } => {
      const other = cell === first ? second : first;
      return { x: mix(x, colOf(state, other), amount), y: mix(y, rowOf(state, other), amount), swell };
    };

    if (swap?.includes(cell)) {
      // One passes in front and the other behind.
      const arc = Math.sin(share * Math.PI);
      const swell = 1 + arc * (cell === swap[1] ? 0.16 : -0.16);
      return toward(swap, phase === 'refusing' ? 0.72 * arc : 1 - smooth(share), swell);
    }
    if (phase === 'falling' && sweet.fromRow < y) {
      const fallen = clamp(age / fallTicks(y - sweet.fromRow));
      if (fallen < 1)
        this.#landedAt.set(sweet, time + ((1 - fallen) * fallTicks(y - sweet.fromRow)) / TICKS_PER_SECOND);
      return { x, y: mix(sweet.fromRow, y, fallen * fallen), swell: 1 };
    }
    if (phase === 'shuffling') {
      const travelled = smooth(share * 1.3 - 0.15);
      const huddle = Math.sin(share * Math.PI);
      const across = mix(sweet.fromCol, x, travelled) - (state.cols - 1) / 2;
      const down = mix(sweet.fromRow, y, travelled) - (state.rows - 1) / 2;
      const turn = calm ? 0 : travelled * 2 * Math.PI;
      const [cos, sin] = [Math.cos(turn) * (1 - 0.35 * huddle), Math.sin(turn) * (1 - 0.35 * huddle)];
      return {
        x: (state.cols - 1) / 2 + across * cos - down * sin,
        y: (state.rows - 1) / 2 + across * sin + down * cos,
        swell: 1 - 0.25 * huddle,
      };
    }
    return hint && this.#isHinted(cell)
      ? toward(hint, 0.1 * Math.max(0, Math.sin(time * 6)))
      : { x, y, swell: 1 };
  }
}
