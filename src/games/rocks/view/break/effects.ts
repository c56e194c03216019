import type { Batch } from '../../../../contract/swarm.js';
import type { Vector } from '../../../../core/motion.js';
import { clamp } from '../../../../kit/motion.js';
import { LAST_GENERATION, heatOf } from '../../rules/break/chains.js';
import type { Ball, BreakCue, Chain, Gain } from '../../rules/break/state.js';
import { CHIP, GLOW } from '../art.js';
import { type Blasts, blastsIn } from '../blasts.js';
import { FRIENDLY, HOSTILE, WHITE } from '../colours.js';
import { LAYER } from '../layers.js';
import { HEAT, POCKET, RAIL, VOLATILE } from './art.js';
import { Labels } from './labels.js';
import { along, type Table } from './table.js';

const SHOT_SECONDS = 0.3;

export interface Effects {
  /** Adds them to a scene, as the answer to each thing that happens. */
  add(): void;
  burst: Blasts['burst'];
}

/** They carry on from one scene into the next. */
export function effectsOn({ k, run, grid, accent, upright }: Table): Effects {
  const { particles } = run;
  const { sparks, shockwave, burst, greatBlast } = blastsIn(k, particles, (place, colour, reach) =>
    grid.ripple(place, reach, colour, k.time()),
  );
  const labels = new Labels();
  const lastBreaks = new WeakMap<Chain, Ball>();
  let trailedAt = 0;
  let shot: { from: Vector; to: Vector; at: number } | undefined;

  const label = (text: string, { x, y }: Vector, tint: number, scale: number, owner?: object): void =>
    labels.add({ text, x, y, tint, scale, owner, since: k.time() });

  function scored({ type, ball, generation, points, chain }: Gain): void {
    const colour = ball.kind === 'volatile' ? VOLATILE : HEAT[generation];
    const isNewHeat = generation > (lastBreaks.get(chain)?.generation ?? 0);
    if (isNewHeat || !lastBreaks.has(chain)) lastBreaks.set(chain, { ...ball, generation });
    if (isNewHeat) label(`×${2 ** generation}`, ball, HEAT[generation], 0.5 + generation * 0.14, chain);
    if (type === 'sunk') label(`+${points}`, along(ball, upright - Math.PI / 2, 40), POCKET, 0.5, ball);
    if (ball.kind === 'carrier' && type === 'downed') greatBlast(ball, HOSTILE);
    else if (isNewHeat && generation === LAST_GENERATION) greatBlast(ball, colour);
    else if (type === 'shattered') burst(ball, colour, ball.kind === 'volatile' ? 3 : ball.radius / 16);
    else if (type === 'sunk') sparks(ball, POCKET, 10, 420);
    else burst(ball, HOSTILE, 3);
    const crumbs = { sprite: CHIP, glow: true, count: 4, speed: 110, seconds: 1.5, drag: 1.5, spin: 6 };
    if (type === 'shattered')
      particles.emit(ball.x, ball.y, { ...crumbs, scale: 0.6, endScale: 0.3, alpha: 0.6, tints: [accent] });
  }

  function answer(cue: BreakCue): void {
    const { ship } = run.state;
    const heat = heatOf(run.state);
    if ('points' in cue) return scored(cue);
    switch (cue.type) {
      case 'fired':
        shot = { ...cue, at: k.time() };
        return sparks(cue.from, FRIENDLY, 12, 480, ship.angle, 0.9);
      case 'launched':
        sparks(cue.ball, HEAT[cue.ball.generation], 12, 380);
        if (cue.ball.generation > heat)
          label(`×${2 ** cue.ball.generation}`, cue.ball, HEAT[cue.ball.generation], 0.5);
        return shockwave(cue.ball, WHITE, 70);
      case 'banked':
        label(`×${2 ** cue.ball.generation}`, cue.ball, HEAT[cue.ball.generation], 0.5);
        return shockwave(cue.ball, HEAT[cue.ball.generation], 110);
      case 'flung':
        return shockwave(cue.ball, HOSTILE, 110);
      case 'bounced':
      case 'deflected':
        sparks(cue, cue.type === 'bounced' ? FRIENDLY : HOSTILE, 8, 240);
        return grid.ripple(cue, 70, FRIENDLY, k.time());
      case 'heated':
        label(`×${2 ** heat}`, along(cue, upright - Math.PI / 2, 40), HEAT[heat], 0.6);
        return shockwave(cue, HEAT[heat], 150);
      case 'cooled':
        return sparks(cue, HEAT[0], 16, 120);
      case 'wrecked':
        sparks(cue, WHITE, 50, 260);
        return greatBlast(cue, FRIENDLY);
      case 'spawned':
        return shockwave(cue, FRIENDLY, 120);
      case 'chained': {
        const last = lastBreaks.get(cue.chain);
        if (last)
          label(`+${cue.chain.points}`, last, WHITE, 0.4 + Math.min(0.5, cue.chain.breaks / 50), cue.chain);
      }
    }
  }

  function leaveEmbers(): void {
    const { clock, balls } = run.state;
    if (clock < trailedAt + 2) return;
    trailedAt = clock;
    for (const { x, y, burn, kind, generation } of balls) {
      if (!burn || kind === 'shard' || kind === 'blast') continue;
      const tints = [HEAT[generation]];
      particles.emit(x, y, {
        sprite: GLOW,
        glow: true,
        count: 2,
        speed: 50,
        seconds: 0.7,
        scale: 0.4,
        endScale: 0.2,
        tints,
      });
    }
  }

  function draw(batch: Batch): void {
    particles.draw(batch);
    if (!shot) return;
    const { from, to, at } = shot;
    const alpha = clamp(1 - (k.time() - at) / SHOT_SECONDS);
    for (const tint of [FRIENDLY, FRIENDLY, WHITE])
      batch.line(RAIL, from.x, from.y, to.x, to.y, { tint, alpha: alpha * alpha, glow: true });
  }

  function add(): void {
    trailedAt = 0;
    run.onCue(answer);
    k.add([k.swarm(draw), k.z(LAYER.grid + 0.5), { update: leaveEmbers }]);
    k.add([k.swarm((batch) => labels.draw(batch, k.time(), upright)), k.z(LAYER.points)]);
  }

  return { add, burst };
}
