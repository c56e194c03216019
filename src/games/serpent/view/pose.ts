import type { RunView } from '../../../contract/cartridge.js';
import { type RunState, TICKS_PER_SECOND } from '../../../core/rules.js';
import { clamp, smooth } from '../../../kit/motion.js';
import type { End, Serpent } from '../rules/state.js';
import { Spine, vertebra } from './spine.js';

const SWALLOW_CELLS_PER_SECOND = 14;

const [tip, behind] = [vertebra(), vertebra()];

/** How the serpent holds itself at the moment shown. It is kept from scene to scene, so that nothing jumps. */
export class Pose {
  readonly spine: Spine;
  /** The time that its feathers sway by, which stops when it dies. */
  time = 0;
  /** From 1 down to 0 after a meal, and after a change of lead. */
  gulp = 0;
  flare = 0;
  tint = 0xffffff;
  /** How far from the head its last meal bulges. */
  bulge = 0;
  /** When each last happened. */
  meal = { at: -Infinity, by: 'head' };
  swappedAt = -Infinity;
  hurtAt = -Infinity;
  readonly #run: RunView<RunState & Serpent>;

  constructor(run: RunView<RunState & Serpent>) {
    this.#run = run;
    this.spine = new Spine(run.state);
  }

  /** While it `isHeld`, the rules move nothing, so there is nothing to glide toward. */
  update(time: number, isHeld = false): void {
    const { state, blend, sinceEnd } = this.#run;
    const { ticks, ticksLeft } = state.stride;
    const sinceDeath = state.outcome === 'over' ? sinceEnd : 0;
    const fading = (since: number, seconds: number): number => 1 - smooth((time - since) / seconds);
    // A replay may have gone back from its win.
    if (state.outcome !== 'won') this.spine.coil.share = 0;
    this.spine.glide(
      ticks && clamp((ticksLeft - (isHeld ? 0 : blend) - sinceEnd * TICKS_PER_SECOND) / ticks),
    );
    this.time = time - sinceDeath;
    this.gulp = fading(this.meal.at, 0.3);
    this.flare = fading(this.swappedAt, 0.5);
    const swallowed = (time - this.meal.at) * SWALLOW_CELLS_PER_SECOND;
    this.bulge = this.meal.by === 'head' ? swallowed : this.spine.length - swallowed;

    const unhurt = 255 - Math.round(170 * fading(this.hurtAt, 0.8));
    const dimmed = Math.round(90 * smooth(sinceDeath));
    const red = 255 - dimmed;
    this.tint = (red << 16) | (Math.min(unhurt, red) << 8) | Math.min(unhurt, 255 - dimmed / 2);
  }

  /** Where an end is, and which way it faces in radians. Aimed along a chord, so that it swings round a corner. */
  tipOf(end: End): { x: number; y: number; angle: number } {
    const { spine } = this;
    const { x, y } = spine.at(end === 'head' ? 0 : spine.length, tip);
    spine.at(end === 'head' ? 0.7 : spine.length - 0.7, behind);
    return { x, y, angle: Math.atan2(y - behind.y, x - behind.x) };
  }
}
