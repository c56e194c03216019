import type { Batch, Burst, Particles } from '../contract/swarm.js';
import type { Random } from '../core/random.js';

const MAX_PARTICLES = 1500;

interface Particle {
  burst: Burst;
  x: number;
  y: number;
  vx: number;
  vy: number;
  angle: number;
  spin: number;
  scale: number;
  tint: number;
  age: number;
  life: number;
}

export class ParticleField implements Particles {
  readonly #random: Random;
  readonly #live: Particle[] = [];

  constructor(random: Random) {
    this.#random = random;
  }

  emit(x: number, y: number, burst: Burst): void {
    const random = this.#random;
    const { angle = 0, spread = 2 * Math.PI, vx = 0, vy = 0, spin = 0, scale = 1, tints } = burst;
    for (let made = 0; made < burst.count && this.#live.length < MAX_PARTICLES; made++) {
      const direction = angle + random.between(-spread, spread) / 2;
      const speed = burst.speed * random.between(0.25, 1);
      this.#live.push({
        burst,
        x,
        y,
        vx: vx + Math.cos(direction) * speed,
        vy: vy + Math.sin(direction) * speed,
        angle: burst.upright ? 0 : direction,
        spin: random.between(-spin, spin),
        scale: scale * (burst.count > 1 && !burst.upright ? random.between(0.55, 1) : 1),
        tint: tints ? random.pick(tints) : 0xffffff,
        age: 0,
        life: burst.seconds * (burst.count > 1 ? random.between(0.6, 1) : 1),
      });
    }
  }

  advance(seconds: number): void {
    const live = this.#live;
    let kept = 0;
    for (const particle of live) {
      if ((particle.age += seconds) >= particle.life) continue;
      const { drag = 0, gravity = 0 } = particle.burst;
      const slowing = 1 / (1 + drag * seconds);
      particle.vx *= slowing;
      particle.vy = particle.vy * slowing + gravity * seconds;
      particle.x += particle.vx * seconds;
      particle.y += particle.vy * seconds;
      particle.angle += particle.spin * seconds;
      live[kept++] = particle;
    }
    live.length = kept;
  }

  remove(isGone: (x: number, y: number, age: number) => boolean): void {
    for (const particle of this.#live) if (isGone(particle.x, particle.y, particle.age)) particle.life = 0;
  }

  /** Those that glow lie under the others. */
  draw(batch: Batch): void {
    this.#drawThose(batch, true);
    this.#drawThose(batch, false);
  }

  #drawThose(batch: Batch, glow: boolean): void {
    const look = { angle: 0, scale: 1, alpha: 1, tint: 0, glow };
    for (const particle of this.#live) {
      if (!particle.life || !!particle.burst.glow !== glow) continue;
      const { sprite, endScale = 1, alpha = 1 } = particle.burst;
      const spent = particle.age / particle.life;
      look.angle = particle.angle;
      look.scale = particle.scale * (1 + (endScale - 1) * spent * (2 - spent));
      look.alpha = alpha * (1 - spent * spent);
      look.tint = particle.tint;
      batch.sprite(sprite, particle.x, particle.y, look);
    }
  }
}
