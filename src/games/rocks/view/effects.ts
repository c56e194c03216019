import type { RunView } from '../../../contract/cartridge.js';
import type { Kaboom } from '../../../contract/kaboom.js';
import type { Vector } from '../../../core/motion.js';
import { lasting } from '../../../kit/actors.js';
import { halo } from '../../../kit/lights.js';
import { clamp, mix } from '../../../kit/motion.js';
import { addPoints } from '../../../kit/points.js';
import { FIELD, type RocksState } from '../rules/state.js';
import { type Beam, circle } from './beam.js';
import { LAYER } from './layers.js';
import { Wreckage } from './wreckage.js';

const RING = circle(24);
const RING_SECONDS = 0.45;
const FLASH = halo(60);
const POINTS = { size: 17, edge: '#0000' };

/** The picture's answer to each thing that happens. */
export function addEffects(k: Kaboom, run: RunView<RocksState>, beam: Beam): void {
  const { particles, random } = run;
  const showPoints = addPoints(k, POINTS, [k.z(LAYER.points)]);
  const effects = lasting(k, 'effects', () => {
    const wreckage = new Wreckage();
    const swarm = k.swarm((batch) => {
      wreckage.draw(batch, beam, k.time());
      particles.draw(batch);
    });
    return k.add([{ wreckage }, swarm, k.z(LAYER.effects)]);
  });

  function sparks({ x, y }: Vector, size: number): void {
    const spray = {
      count: 5 + size / 2,
      speed: 90 + size * 3,
      seconds: 0.8,
      drag: 2.5,
      scale: 0.7,
      endScale: 0.4,
    };
    const flash = { count: 1, speed: 0, seconds: 0.25, scale: size / 16, tints: [beam.colour], alpha: 0.4 };
    particles.emit(x, y, { sprite: beam.dot, glow: true, ...spray });
    particles.emit(x, y, { sprite: FLASH, glow: true, ...flash });
  }

  function ring({ x, y }: Vector, from: number, to: number): void {
    let spent = 0;
    const wave = effects.add([
      k.pos(x, y),
      k.timer(),
      k.swarm((batch) =>
        beam.trace(batch, RING, 0, 0, 0, 0.7 * (1 - spent), mix(from, to, spent * (2 - spent))),
      ),
    ]);
    wave.tween(0, 1, RING_SECONDS, (share) => (spent = share)).onEnd(() => wave.destroy());
  }

  run.onCue((cue) => {
    if (cue.type === 'broke') {
      const { body, what, points } = cue;
      const isSaucer = what === 'saucer';
      effects.wreckage.add(body, random, k.time(), isSaucer ? 1.2 : 0.35, isSaucer ? 55 : 90);
      sparks(body, body.radius);
      k.shake(isSaucer ? 3 : body.radius / 28);
      if (points)
        showPoints(points, { x: clamp(body.x, 30, FIELD - 30), y: Math.max(body.y, 36) }, beam.colour);
    } else if (cue.type === 'wrecked') {
      effects.wreckage.add(cue.body, random, k.time(), 2.2, 26);
      sparks(cue.body, 60);
      ring(cue.body, 10, 110);
      k.shake(5);
    } else if (cue.type === 'jumped') {
      ring(cue.from, 30, 0);
      ring(cue.to, 130, 10);
    } else if (cue.type === 'spawned' || cue.type === 'warped') {
      ring(cue, 70, 18);
    } else if (cue.type === 'cancelled') {
      sparks(cue, 8);
    } else if (cue.type === 'extraLife' && run.state.ship) {
      ring(run.state.ship, 10, 160);
    }
  });
}
