import type { RunView } from '../../../contract/cartridge.js';
import type { Kaboom } from '../../../contract/kaboom.js';
import type { Vector } from '../../../core/motion.js';
import { clamp, ticksAhead } from '../../../kit/motion.js';
import { addPoints } from '../../../kit/points.js';
import { MISSILE_COST } from '../rules/flight.js';
import type { ProbeState } from '../rules/state.js';
import { ROCK_POINTS } from '../rules/step.js';
import { label } from './art/label.js';
import { GOLD } from './art/space.js';
import { LAYER } from './layers.js';
import { Plumes } from './plumes.js';

const POINTS = { size: 15, edge: '#0a0e20' };
const LOSS = 0xff9c8c;
const MAX_VENTS_A_FRAME = 3;
const NOTICE_SECONDS = 1.4;

/** The picture's answer to each thing that happens, and the exhaust of all that is firing. */
export function addEffects(k: Kaboom, run: RunView<ProbeState>): void {
  const { state, particles, random } = run;
  const plumes = new Plumes(state, particles);
  // Fixed round the middle of the picture, so that a number stays upright while the world turns.
  const showPoints = addPoints(k, POINTS, [
    k.pos(k.center()),
    k.scale(k.camScale()),
    k.fixed(),
    k.z(LAYER.points),
  ]);
  const fromMiddle = ({ x, y }: Vector): Vector => {
    const offset = k.vec2(x - state.probe.x, y - state.probe.y);
    return k.Vec2.fromAngle(offset.angle(k.vec2()) + k.camRot()).scale(offset.len());
  };
  let ventedTick = state.tick;
  let refusedAt = -Infinity;

  const refusal = k.add([
    k.painted(label(run.say('missileCost', { count: MISSILE_COST }))),
    k.pos(k.center().add(0, 48 * k.camScale().y)),
    k.scale(k.camScale().scale(0.6)),
    k.color(k.Color.fromHex(LOSS)),
    k.opacity(0),
    k.fixed(),
    k.z(LAYER.points),
  ]);
  refusal.onUpdate(() => (refusal.opacity = clamp(4 * (refusedAt + NOTICE_SECONDS - k.time()))));

  k.add([k.swarm((batch) => particles.draw(batch)), k.z(LAYER.particles)]).onUpdate(() => {
    const vents = state.outcome ? 0 : Math.min(MAX_VENTS_A_FRAME, state.tick - ventedTick);
    for (let vent = 0; vent < vents; vent++) plumes.vent();
    ventedTick = state.tick;
    plumes.release(ticksAhead(run));
    if (!state.outcome) plumes.sweep();
  });

  run.onCue((cue) => {
    if (cue.type === 'launched') {
      showPoints(-MISSILE_COST, { x: 36, y: 14 }, LOSS);
    } else if (cue.type === 'refused') {
      refusedAt = k.time();
    } else if (cue.type === 'collected') {
      showPoints(cue.count, { x: random.between(-44, -28), y: random.between(-14, 14) }, GOLD);
    } else if (cue.type === 'collided') {
      plumes.collision(cue);
    } else if (cue.type === 'destroyed') {
      plumes.shatter(cue.rock, run.own.hazard);
      showPoints(ROCK_POINTS, fromMiddle(cue.rock), GOLD);
    } else {
      plumes.wreck(run.own.hero);
      k.shake(6);
    }
  });
}
