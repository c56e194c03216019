import type { RunView } from '../../../contract/cartridge.js';
import { TICKS_PER_SECOND } from '../../../core/rules.js';
import { clamp, smooth } from '../../../kit/motion.js';
import type { End, SerpentState } from '../rules/state.js';
import { type Costume, COSTUMES } from './art/serpent.js';
import { progress } from './progress.js';
import { Spine, vertebra } from './spine.js';

/** The shares of the goal at which the skin changes. With the default goal the last two are the speed-ups. */
const SKIN_AT = [0.35, 0.7, 0.9];
const MOULT_CELLS_PER_SECOND = 30;

const [tip, behind] = [vertebra(), vertebra()];

const skinOf = (state: SerpentState): number => SKIN_AT.filter((share) => progress(state) >= share).length;

/** How the serpent holds itself at the moment shown. It is kept from scene to scene, so that nothing jumps. */
export class Pose {
  readonly spine: Spine;
  /** The time that its feathers sway by, which stops when it dies. */
  time = 0;
  /** From 1 down to 0 after a meal, and after a change of lead. */
  gulp = 0;
  flare = 0;
  tint = 0xffffff;
  /** When each last happened. */
  ateAt = -Infinity;
  swappedAt = -Infinity;
  hurtAt = -Infinity;
  readonly #run: RunView<SerpentState>;
  #skin = { now: 0, before: 0, since: -Infinity };
  #moultedCells = Infinity;

  constructor(run: RunView<SerpentState>) {
    this.#run = run;
    this.spine = new Spine(run.state);
    this.settle();
  }

  /** Takes the skin that the score has earned, with no moult. */
  settle(): void {
    this.#skin = { now: skinOf(this.#run.state), before: 0, since: -Infinity };
  }

  update(time: number): void {
    const { state, blend, sinceEnd } = this.#run;
    const { ticks, ticksLeft } = state.stride;
    const sinceDeath = state.outcome === 'over' ? sinceEnd : 0;
    const fading = (since: number, seconds: number): number => 1 - smooth((time - since) / seconds);
    this.spine.glide(ticks && clamp((ticksLeft - blend - sinceEnd * TICKS_PER_SECOND) / ticks));
    this.time = time - sinceDeath;
    this.gulp = fading(this.ateAt, 0.3);
    this.flare = fading(this.swappedAt, 0.4);

    const unhurt = 255 - Math.round(170 * fading(this.hurtAt, 0.8));
    const dimmed = Math.round(90 * smooth(sinceDeath));
    const red = 255 - dimmed;
    this.tint = (red << 16) | (Math.min(unhurt, red) << 8) | Math.min(unhurt, 255 - dimmed / 2);

    const skin = skinOf(state);
    if (skin !== this.#skin.now) this.#skin = { now: skin, before: this.#skin.now, since: time };
    this.#moultedCells = (time - this.#skin.since) * MOULT_CELLS_PER_SECOND;
  }

  /** The costume worn at a distance from the head. A new one spreads down the body. */
  costumeAt(distance: number): Costume {
    return COSTUMES[distance < this.#moultedCells ? this.#skin.now : this.#skin.before];
  }

  /** Where an end is, and which way it faces in radians. Aimed along a chord, so that it swings round a corner. */
  tipOf(end: End): { x: number; y: number; angle: number } {
    const { spine } = this;
    const { x, y } = spine.at(end === 'head' ? 0 : spine.length, tip);
    spine.at(end === 'head' ? 0.7 : spine.length - 0.7, behind);
    return { x, y, angle: Math.atan2(y - behind.y, x - behind.x) };
  }
}
