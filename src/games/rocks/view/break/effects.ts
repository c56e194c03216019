import type { Batch } from '../../../../contract/swarm.js';
import type { Vector } from '../../../../core/motion.js';
import { clamp } from '../../../../kit/motion.js';
import { LAST_GENERATION } from '../../rules/break/chains.js';
import { type BreakCue, type Chain, type Gain, HALF_HEIGHT, HALF_WIDTH } from '../../rules/break/state.js';
import { GOOD_CHAINS, multiplierAt } from '../../rules/break/streak.js';
import { CHIP, GLOW, wreckOf } from '../art.js';
import { type Blasts, blastsIn } from '../blasts.js';
import { blend, FRIENDLY, HOSTILE, WHITE } from '../colours.js';
import { LAYER } from '../layers.js';
import { HEAT, POCKET, RAIL, VOLATILE } from './art.js';
import { Labels } from './labels.js';
import { along, bearing, type Table } from './table.js';

const SHOT_SECONDS = 0.3;

export interface Effects {
  /** Adds them to a scene, as the answer to each thing that happens. */
  add(): void;
  burst: Blasts['burst'];
}

/** They carry on from one scene into the next. */
export function effectsOn({ k, run, grid, accent, upright }: Table): Effects {
  const { particles } = run;
  const { hero, hazard } = run.own;
  const { sparks, shockwave, burst, greatBlast } = blastsIn(k, particles, (place, colour, reach) =>
    grid.ripple(place, reach, colour, k.time()),
  );
  const labels = new Labels(upright);
  const fronts = new WeakMap<Chain, Vector & { generation: number }>();
  let trailedAt = 0;
  let shot: { from: Vector; to: Vector; at: number } | undefined;

  const label = (text: string, { x, y }: Vector, tint: number, scale: number, owner: unknown): void =>
    labels.add({ text, x, y, tint, scale, owner, since: k.time() });

  function besideShip(text: string, tint: number): void {
    const { ship } = run.state;
    label(text, along(ship, bearing(ship, { x: 0, y: 0 }), 70), tint, 0.5, ship);
  }

  /** A chain has one figure, which follows it and grows with each generation. */
  function showMultiplier({ x, y }: Vector, chain: Chain | null, generation: number): void {
    if (!chain || generation <= (fronts.get(chain)?.generation ?? -1)) return;
    const multiplier = multiplierAt(run.state, generation);
    fronts.set(chain, { x, y, generation });
    const tint = blend(HEAT[generation], WHITE, 0.55);
    if (multiplier > 1) label(`×${multiplier}`, { x, y }, tint, 0.45 + generation * 0.1, chain);
  }

  function scored({ type, ball, generation, chain }: Gain): void {
    const colour = ball.kind === 'volatile' ? VOLATILE : HEAT[generation];
    showMultiplier(ball, chain, generation);
    if (chain.isShot && chain.breaks < GOOD_CHAINS[0]) besideShip(`${chain.breaks}/${GOOD_CHAINS[0]}`, WHITE);
    if (ball.kind === 'carrier' && type === 'downed') greatBlast(ball, HOSTILE);
    else if (run.state.held && generation === LAST_GENERATION) greatBlast(ball, colour);
    else if (type === 'shattered') burst(ball, colour, ball.kind === 'volatile' ? 3 : ball.radius / 16);
    else if (type === 'sunk') sparks(ball, POCKET, 10, 420);
    else burst(ball, HOSTILE, 3);
    const crumbs = { sprite: CHIP, glow: true, count: 4, speed: 110, seconds: 1.5, drag: 1.5, spin: 6 };
    if (type === 'shattered')
      particles.emit(ball.x, ball.y, {
        ...crumbs,
        scale: 0.6,
        endScale: 0.3,
        alpha: 0.6,
        tints: [hazard?.colour ?? accent],
      });
  }

  function answer(cue: BreakCue): void {
    const { ship } = run.state;
    if ('points' in cue) return scored(cue);
    switch (cue.type) {
      case 'fired':
        shot = { ...cue, at: k.time() };
        return sparks(cue.from, FRIENDLY, 12, 480, ship.angle, 0.9);
      case 'launched':
      case 'banked': {
        const { chain, generation } = cue.ball;
        if (generation) showMultiplier(cue.ball, chain, generation);
        sparks(cue.ball, HEAT[generation], 12, 380);
        return shockwave(cue.ball, HEAT[generation], 90);
      }
      case 'flung':
        return shockwave(cue.ball, HOSTILE, 110);
      case 'bounced':
      case 'deflected':
        sparks(cue, cue.type === 'bounced' ? FRIENDLY : HOSTILE, 8, 240);
        return grid.ripple(cue, 70, FRIENDLY, k.time());
      case 'heated':
        return besideShip('+▸', HEAT[2]);
      case 'cooled':
        return besideShip('−▸', HOSTILE);
      case 'hit':
        return label('×', cue.ball, HOSTILE, 1.3, cue);
      case 'prize':
        return shockwave(ship, HEAT[2], 200);
      case 'saved':
        return greatBlast(cue, HEAT[2]);
      case 'wrecked':
        if (hero) particles.emit(cue.x, cue.y, wreckOf(hero));
        sparks(cue, WHITE, 50, 260);
        return greatBlast(cue, FRIENDLY);
      case 'spawned':
        return shockwave(cue, FRIENDLY, 120);
      case 'chained': {
        const last = fronts.get(cue.chain);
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
    particles.remove((x, y) => Math.abs(x) > HALF_WIDTH || Math.abs(y) > HALF_HEIGHT);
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
    k.add([k.swarm((batch) => labels.draw(batch, k.time())), k.z(LAYER.points)]);
  }

  return { add, burst };
}
