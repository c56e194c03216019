import type { Random } from '../../../core/random.js';
import { TICKS_PER_SECOND } from '../../../core/rules.js';
import { type Body, wrap } from '../rules/state.js';
import type { Batch } from '../../../contract/swarm.js';
import type { Beam } from './beam.js';
import type { Field } from './field.js';

interface Splinter {
  beam: Beam;
  x: number;
  y: number;
  vx: number;
  vy: number;
  angle: number;
  spin: number;
  half: number;
  since: number;
  seconds: number;
}

/** What breaks comes apart into its own lines, which drift and fade. */
export class Wreckage {
  #splinters: Splinter[] = [];

  add(body: Body, beam: Beam, random: Random, time: number, seconds: number, speed: number): void {
    const { outline, angle } = body;
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    for (let at = 0; at < outline.length; at += 2) {
      const [ax, ay] = outline.slice(at);
      const [bx, by] = outline.slice((at + 2) % outline.length);
      const x = ((ax + bx) * cos - (ay + by) * sin) / 2;
      const y = ((ax + bx) * sin + (ay + by) * cos) / 2;
      const outward = (speed * random.between(0.5, 1)) / Math.hypot(x, y);
      this.#splinters.push({
        beam,
        x: body.x + x,
        y: body.y + y,
        vx: x * outward + body.vx * TICKS_PER_SECOND * 0.3,
        vy: y * outward + body.vy * TICKS_PER_SECOND * 0.3,
        angle: angle + Math.atan2(by - ay, bx - ax),
        spin: random.between(-3, 3),
        half: Math.hypot(bx - ax, by - ay) / 2,
        since: time,
        seconds: seconds * random.between(0.7, 1),
      });
    }
  }

  draw(batch: Batch, field: Field, time: number): void {
    this.#splinters = this.#splinters.filter(({ beam, x, y, vx, vy, angle, spin, half, since, seconds }) => {
      const age = time - since;
      const dx = Math.cos(angle + spin * age) * half;
      const dy = Math.sin(angle + spin * age) * half;
      field.atEachImage(wrap(x + vx * age), wrap(y + vy * age), half, (atX, atY) => {
        beam.line(batch, atX - dx, atY - dy, atX + dx, atY + dy, 1 - age / seconds);
      });
      return age < seconds;
    });
  }
}
