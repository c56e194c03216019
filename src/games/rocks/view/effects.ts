import { lasting } from '../../../kit/actors.js';
import { clamp } from '../../../kit/motion.js';
import { addPoints } from '../../../kit/points.js';
import { FIELD, type RocksCue } from '../rules/state.js';
import { CHIP, wreckOf } from './art.js';
import { blastsIn } from './blasts.js';
import { FLAME, FRIENDLY, HOSTILE, WHITE } from './colours.js';
import type { Field } from './field.js';
import { LAYER } from './layers.js';
import { Wreckage } from './wreckage.js';

const POINTS = { size: 20, edge: '#000a' };
const CRUMBS = { sprite: CHIP, count: 8, speed: 170, seconds: 0.7, drag: 2, spin: 6, endScale: 0.3 };

/** The picture's answer to each thing that happens. */
export function addEffects(field: Field): void {
  const { k, run, beams } = field;
  const { particles, random, state } = run;
  const { hero, hazard } = run.own;
  const showPoints = addPoints(k, POINTS, [k.z(LAYER.points)]);
  const { sparks, shockwave, burst, greatBlast } = blastsIn(k, particles, (place, colour, reach) =>
    field.ripple(place, colour, reach),
  );
  const { wreckage } = lasting(k, 'effects', () => {
    const pieces = new Wreckage();
    const swarm = k.swarm((batch) => {
      pieces.draw(batch, field, k.time());
      particles.draw(batch);
    });
    return k.add([{ wreckage: pieces }, swarm, k.z(LAYER.effects)]);
  });

  function broke({ body, what, points }: Extract<RocksCue, { type: 'broke' }>): void {
    const isSaucer = what === 'saucer';
    const beam = isSaucer ? beams.hostile : beams.rock;
    if (hazard && !isSaucer)
      particles.emit(body.x, body.y, { ...CRUMBS, scale: body.radius / 28, tints: [hazard.colour] });
    else wreckage.add(body, beam, random, k.time(), isSaucer ? 1.2 : 0.4, isSaucer ? 55 : 110);
    burst(body, isSaucer ? HOSTILE : FLAME, isSaucer ? 4 : body.radius / 18);
    if (points) showPoints(points, { x: clamp(body.x, 30, FIELD - 30), y: Math.max(body.y, 36) }, WHITE);
    if (!isSaucer && !state.rocks.length) greatBlast(body, beam.colour);
  }

  run.onCue((cue) => {
    if (cue.type === 'broke') {
      broke(cue);
    } else if (cue.type === 'wrecked') {
      if (hero) particles.emit(cue.body.x, cue.body.y, wreckOf(hero));
      else wreckage.add(cue.body, beams.friendly, random, k.time(), 2.2, 26);
      sparks(cue.body, WHITE, 50, 260);
      greatBlast(cue.body, FRIENDLY);
    } else if (cue.type === 'jumped') {
      sparks(cue.from, FRIENDLY, 20, 200);
      shockwave(cue.to, FRIENDLY, 200);
    } else if (cue.type === 'spawned' || cue.type === 'warped') {
      shockwave(cue, cue.type === 'spawned' ? FRIENDLY : HOSTILE, 130);
    } else if (cue.type === 'cancelled') {
      sparks(cue, HOSTILE, 8, 200);
    } else if (cue.type === 'extraLife' && state.ship) {
      shockwave(state.ship, WHITE, 320);
    }
  });
}
