import type { EmptyComp, GameObj, GameObjRaw, PosComp } from 'kaboom';
import type { RunView } from '../../../contract/cartridge.js';
import type { Kaboom } from '../../../contract/kaboom.js';
import type { Batch } from '../../../contract/swarm.js';
import type { Mover } from '../../../core/motion.js';
import { actorsFor } from '../../../kit/actors.js';
import { clamp, ticksAhead } from '../../../kit/motion.js';
import { DEBRIS_TICKS } from '../rules/debris.js';
import { isBurning } from '../rules/flight.js';
import { ENGINE, type Missile, type ProbeState, type Rock } from '../rules/state.js';
import { FLAME, heatColour, MISSILE, NOZZLE, PROBE } from './art/craft.js';
import { FLASH, GOLD, PUFF, SHARD } from './art/space.js';
import { drawOwnRock, drawRock } from './draw-rock.js';
import { LAYER } from './layers.js';

type Run = RunView<ProbeState>;

/** The sizes of a host's pictures. The probe's is that of its hull. */
const SIZES = { probe: 40, debris: 18 };

/** A component that keeps its object where a body is at the moment shown. */
function coasting(run: Run, body: Mover): EmptyComp {
  return {
    id: 'coasting',
    require: ['pos'],
    update(this: GameObj<PosComp>) {
      const ahead = ticksAhead(run);
      this.moveTo(body.x + body.vx * ahead, body.y + body.vy * ahead);
    },
  };
}

function addFlame(k: Kaboom, craft: GameObjRaw, behind: number, size: number, isLit: () => boolean): void {
  const flame = craft.add([k.painted(FLAME, { glow: true }), k.pos(-behind, 0), k.scale(size)]);
  flame.onUpdate(() => {
    flame.hidden = !isLit();
    flame.scale.x = size * (1 + 0.12 * Math.sin(k.time() * 53));
  });
}

function drawDebris(batch: Batch, run: Run): void {
  const { debris } = run.state;
  const ahead = ticksAhead(run);
  const piece = run.own.pieces?.[0]?.sprite(SIZES.debris, { rim: GOLD });
  const alphaAt = (age: number): number => clamp((DEBRIS_TICKS - age) / 300);
  // All the glows first, since each change of blending costs a draw call.
  for (const { x, y, vx, vy, age } of debris)
    batch.sprite(PUFF, x + vx * ahead, y + vy * ahead, {
      tint: GOLD,
      alpha: alphaAt(age) * 0.6,
      scale: piece ? 2.4 : 1.4,
      glow: true,
    });
  for (const { x, y, vx, vy, age } of debris) {
    const scaleY = 0.85 + 0.25 * Math.sin(vx * 900 + (age + ahead) * 0.04);
    const look = piece
      ? { angle: age * 0.02, alpha: alphaAt(age) }
      : { tint: GOLD, angle: age * 0.04, scale: 1.15, scaleY, alpha: alphaAt(age) };
    batch.sprite(piece ?? SHARD, x + vx * ahead, y + vy * ahead, look);
  }
}

function addRock(k: Kaboom, parent: GameObjRaw, run: Run, rock: Rock): GameObjRaw {
  const { hazard } = run.own;
  const facets = k.swarm((batch) => {
    const angle = rock.angle + rock.spin * ticksAhead(run);
    if (hazard) drawOwnRock(batch, rock, angle, hazard);
    else drawRock(batch, rock, angle, !!run.settings.rockTextures);
  });
  const actor = parent.add([k.pos(), coasting(run, rock), k.z(rock.depth), facets]);
  actor.onUpdate(() => (actor.z = rock.depth));
  return actor;
}

function addMissile(k: Kaboom, parent: GameObjRaw, run: Run, missile: Missile): GameObjRaw {
  const actor = parent.add([k.pos(), coasting(run, missile), k.rotate(0)]);
  actor.onUpdate(() => (actor.angle = k.rad2deg(missile.angle)));
  addFlame(k, actor, 9, 0.45, () => isBurning(missile));
  actor.add([k.painted(MISSILE)]);
  return actor;
}

/** All that drifts round the probe. */
export function addBodies(k: Kaboom, run: Run): void {
  const { state } = run;
  k.add([k.swarm((batch) => drawDebris(batch, run)), k.z(LAYER.debris)]);
  k.add([
    actorsFor(
      () => state.rocks,
      (parent, rock) => addRock(k, parent, run, rock),
    ),
    k.z(LAYER.rocks),
  ]);
  k.add([
    actorsFor(
      () => state.missiles,
      (parent, missile) => addMissile(k, parent, run, missile),
    ),
    k.z(LAYER.missiles),
  ]);
}

/** Our probe is blown to bits. A host's picture tumbles on among them, dazed. */
export function addWreck(k: Kaboom, run: Run): void {
  const { probe } = run.state;
  const picture = run.own.hero?.sprite(SIZES.probe, { mood: 'hurt' });
  if (!picture) return;
  const wreck = k.add([k.painted(picture), k.pos(), coasting(run, probe), k.rotate(0), k.z(LAYER.probe)]);
  wreck.onUpdate(() => (wreck.angle = k.rad2deg(probe.angle) + 90 + (run.calm ? 0 : 160 * run.sinceEnd)));
}

export function addProbe(k: Kaboom, run: Run): void {
  const { probe } = run.state;
  const hero = run.own.hero?.reacting(k, run, { collected: 'happy', destroyed: 'thrilled' }, SIZES.probe, {
    nose: 0xffffff,
  });
  const craft = k.add([k.pos(), coasting(run, probe), k.rotate(0), k.z(LAYER.probe)]);
  craft.add([k.painted(FLASH, { glow: true }), k.color(108, 140, 220), k.opacity(0.3)]);
  addFlame(k, craft, 16, 1, () => !!(probe.firing & ENGINE));
  const hull = craft.add([k.painted(hero?.() ?? PROBE)]);
  const nozzle = craft.add([k.painted(NOZZLE), k.color(), k.opacity(0)]);
  const heatHaze = craft.add([
    k.painted(PUFF, { glow: true }),
    k.pos(hero ? -20 : -14, 0),
    k.scale(2),
    k.color(),
    k.opacity(0),
  ]);
  const beacon = craft.add([
    k.painted(PUFF, { glow: true }),
    k.pos(20, 0),
    k.scale(0.8),
    k.color(255, 80, 64),
    k.opacity(0),
  ]);
  nozzle.hidden = beacon.hidden = !!hero;
  craft.onUpdate(() => {
    if (hero) hull.picture = hero();
    craft.angle = k.rad2deg(probe.angle + probe.spin * ticksAhead(run));
    nozzle.color = heatHaze.color = k.Color.fromHex(heatColour(probe.heat));
    nozzle.opacity = clamp(probe.heat * 3);
    heatHaze.opacity = probe.heat * 0.7;
    beacon.opacity = clamp(Math.sin(k.time() * 4));
  });
}
