import type { OwnPicture } from '../../../contract/own-art.js';
import type { Mover } from '../../../core/motion.js';
import { TICKS_PER_SECOND } from '../../../core/rules.js';
import { isBurning } from '../rules/flight.js';
import { ENGINE, type ProbeState, type Rock } from '../rules/state.js';
import type { Burst, Particles } from '../../../contract/swarm.js';
import { FLASH, PUFF, SHARD } from './art/space.js';
import { JETS } from './jets.js';

const EXHAUST: Burst = {
  sprite: PUFF,
  count: 2,
  speed: 260,
  spread: 0.25,
  seconds: 0.75,
  scale: 0.7,
  endScale: 3,
  alpha: 0.35,
  tints: [0xff9c5c, 0x8cb0ff],
  glow: true,
};
const MONOPROPELLANT: Burst = {
  sprite: PUFF,
  count: 2,
  speed: 170,
  spread: 0.3,
  seconds: 0.3,
  scale: 0.4,
  endScale: 3,
  alpha: 0.7,
};
const SMOKE: Burst = {
  sprite: PUFF,
  count: 2,
  speed: 90,
  spread: 0.3,
  seconds: 0.6,
  scale: 0.45,
  endScale: 2.6,
  alpha: 0.5,
  tints: [0xffc890, 0xffffff],
  glow: true,
};
const dust = (size: number): Burst => ({
  sprite: PUFF,
  count: size,
  speed: 30 + size * 2,
  seconds: 1.5,
  scale: 1.6,
  endScale: 3,
  alpha: 0.3,
  tints: [0xd0f0ff, 0x8c98e0],
});
const flash = (scale: number): Burst => ({
  sprite: FLASH,
  count: 1,
  speed: 0,
  seconds: 0.4,
  scale,
  endScale: 2,
  tints: [0xffd8a0],
  glow: true,
});

/** Gas, dust and wreckage, which are only drawn. Each keeps the velocity of what it left. */
export class Plumes {
  readonly #state: ProbeState;
  readonly #particles: Particles;

  /** What has burst since the last frame, and at which tick. */
  readonly #due: { from: Mover; burst: Burst; tick: number }[] = [];

  constructor(state: ProbeState, particles: Particles) {
    this.#state = state;
    this.#particles = particles;
  }

  /** Lets out what is due. `ahead` is the ticks from the state to the moment shown, which at speed is a long way. */
  release(ahead: number): void {
    for (const { from, burst, tick } of this.#due.splice(0)) {
      const { x, y, vx, vy } = from;
      const ticks = this.#state.tick - tick + ahead;
      const count = this.#state.particles === 'low' ? Math.ceil(burst.count / 2) : burst.count;
      this.#particles.emit(x + vx * ticks, y + vy * ticks, {
        ...burst,
        count,
        vx: vx * TICKS_PER_SECOND,
        vy: vy * TICKS_PER_SECOND,
      });
    }
  }

  /** One tick's worth from all that is firing. */
  vent(): void {
    const { probe, missiles } = this.#state;
    if (probe.firing & ENGINE) this.#fromCraft(probe, -19, 0, Math.PI, EXHAUST);
    for (const { x, y, blows, inputs } of JETS)
      if (probe.firing & inputs) this.#fromCraft(probe, x, y, blows, MONOPROPELLANT);
    for (const missile of missiles) if (isBurning(missile)) this.#fromCraft(missile, -10, 0, Math.PI, SMOKE);
  }

  /** Whatever a rock touches, or a craft flies into, is gone. */
  sweep(): void {
    const { probe, rocks, missiles, outcome } = this.#state;
    const touches = (x: number, y: number, body: Mover, reach: number): boolean =>
      (x - body.x) ** 2 + (y - body.y) ** 2 < reach * reach;
    const crafts = outcome ? [] : [probe, ...missiles];
    this.#particles.remove(
      (x, y, age) =>
        age > 0.2 &&
        (rocks.some((rock) => touches(x, y, rock, rock.radius * 0.7)) ||
          crafts.some((craft) => touches(x, y, craft, 7))),
    );
  }

  collision(contact: Mover): void {
    this.#from(contact, dust(8));
  }

  shatter(rock: Rock, hazard?: OwnPicture): void {
    this.#from(rock, dust(rock.radius / 1.5));
    this.#from(rock, {
      sprite: SHARD,
      count: 14,
      speed: 90 + rock.radius,
      seconds: 1.1,
      spin: 5,
      scale: rock.radius / 13,
      endScale: 0.2,
      tints: hazard ? [hazard.colour] : [0xd0f4ff, 0x6c90e0],
    });
    this.#from(rock, flash(rock.radius / 24));
  }

  /** Debris in the probe's own colours, its monopropellant and its fuel. */
  wreck(hero?: OwnPicture): void {
    const { probe } = this.#state;
    this.#from(probe, {
      ...MONOPROPELLANT,
      count: 36,
      speed: 190,
      spread: undefined,
      seconds: 0.9,
      scale: 1.2,
    });
    this.#from(probe, {
      ...EXHAUST,
      count: 40,
      speed: 90,
      spread: undefined,
      seconds: 1.7,
      scale: 1.6,
      tints: [0xff7c2c, 0xffc060],
    });
    this.#from(probe, {
      sprite: SHARD,
      count: 44,
      speed: 110,
      seconds: 7,
      spin: 7,
      tints: hero ? [hero.colour, hero.colour, 0xffffff] : [0xff8c1e, 0xff8c1e, 0x4c84f0, 0xffffff],
    });
    this.#from(probe, flash(2));
  }

  #fromCraft(
    craft: Mover & { angle: number },
    forward: number,
    rightward: number,
    blows: number,
    burst: Burst,
  ): void {
    const { vx, vy, angle } = craft;
    const x = craft.x + forward * Math.cos(angle) - rightward * Math.sin(angle);
    const y = craft.y + forward * Math.sin(angle) + rightward * Math.cos(angle);
    this.#from({ x, y, vx, vy }, { ...burst, angle: angle + blows });
  }

  #from(from: Mover, burst: Burst): void {
    this.#due.push({ from, burst, tick: this.#state.tick });
  }
}
