import type { RunView } from '../../../contract/cartridge.js';
import type { Kaboom } from '../../../contract/kaboom.js';
import type { Batch } from '../../../contract/swarm.js';
import { clamp, smooth, ticksAhead } from '../../../kit/motion.js';
import { SHIELD_TICKS } from '../rules/ship.js';
import {
  type Body,
  type RocksState,
  type Saucer,
  type Ship,
  type Shot,
  SPAWN,
  wrap,
} from '../rules/state.js';
import { atEachImage, type Beam, circle } from './beam.js';
import { LAYER } from './layers.js';

type Run = RunView<RocksState>;

const GLOW_REACH = 22;
/** The phosphor's afterglow: how many ticks old it is, and how bright it still is. */
const AFTERGLOW = { ticks: 3, alpha: 0.2 };
const SHIELD = circle(14);

/** A body's bloom, outline and afterglow, with its centre at `x`, `y`. */
function drawBody(
  batch: Batch,
  beam: Beam,
  body: Body,
  x: number,
  y: number,
  angle: number,
  alpha: number,
): void {
  const { outline, radius, vx, vy, spin } = body;
  const { ticks } = AFTERGLOW;
  batch.sprite(beam.bloom, x, y, { scale: (radius + 8) / 27, alpha, glow: true });
  beam.trace(batch, outline, x, y, angle, alpha);
  beam.trace(batch, outline, x - vx * ticks, y - vy * ticks, angle - spin * ticks, alpha * AFTERGLOW.alpha);
}

export function addRocks(k: Kaboom, run: Run, beam: Beam): void {
  const draw = (batch: Batch): void => {
    const { rocks, tick, waveBeganAt } = run.state;
    const ahead = ticksAhead(run);
    const alpha = 0.95 * (waveBeganAt ? smooth((tick - waveBeganAt) / 20) : 1);
    for (const rock of rocks) {
      atEachImage(
        wrap(rock.x + rock.vx * ahead),
        wrap(rock.y + rock.vy * ahead),
        rock.radius + GLOW_REACH,
        (x, y) => drawBody(batch, beam, rock, x, y, rock.angle + rock.spin * ahead, alpha),
      );
    }
  };
  k.add([k.swarm(draw), k.z(LAYER.rocks)]);
}

/** An object that follows a craft while there is one. `draw` works round its centre, and again for each image across an edge. */
function addCraft<Craft extends Body>(
  k: Kaboom,
  run: Run,
  find: () => Craft | null,
  draw: (batch: Batch, craft: Craft, x: number, y: number, angle: number) => void,
): void {
  const actor = k.add([k.pos(), k.z(LAYER.crafts)]);
  actor.onUpdate(() => {
    const craft = find();
    const ahead = ticksAhead(run);
    if (craft) actor.moveTo(wrap(craft.x + craft.vx * ahead), wrap(craft.y + craft.vy * ahead));
  });
  actor.use(
    k.swarm((batch) => {
      const craft = find();
      if (!craft) return;
      const { pos } = actor;
      const angle = craft.angle + craft.spin * ticksAhead(run);
      atEachImage(pos.x, pos.y, craft.radius + GLOW_REACH, (x, y) =>
        draw(batch, craft, x - pos.x, y - pos.y, angle),
      );
    }),
  );
}

export function addShip(k: Kaboom, run: Run, beam: Beam): void {
  addCraft<Ship>(
    k,
    run,
    () => run.state.ship,
    (batch, ship, x, y, angle) => {
      const time = k.time();
      const shield = clamp((3 * ship.shield) / SHIELD_TICKS);
      drawBody(batch, beam, ship, x, y, angle, 1);
      if (ship.thrusting)
        beam.trace(batch, [-9, 4, -22 - 5 * Math.sin(time * 47), 0, -9, -4], x, y, angle, 0.9);
      if (shield) beam.trace(batch, SHIELD, x, y, time, 0.6 * shield, 22 + Math.sin(time * 8));
    },
  );
}

export function addSaucer(k: Kaboom, run: Run, beam: Beam): void {
  addCraft<Saucer>(
    k,
    run,
    () => run.state.saucer,
    (batch, saucer, x, y, angle) => {
      const { radius } = saucer;
      const alpha = smooth(saucer.age / 12);
      const lampX = x + 0.5 * radius * Math.sin(k.time() * 5);
      drawBody(batch, beam, saucer, x, y, angle, alpha);
      beam.line(batch, x - radius, y, x + radius, y, alpha);
      beam.line(batch, x - 0.42 * radius, y - 0.32 * radius, x + 0.42 * radius, y - 0.32 * radius, alpha);
      batch.sprite(beam.dot, lampX, y + 0.19 * radius, { scale: 0.7, alpha, glow: true });
    },
  );
}

export function addShots(k: Kaboom, run: Run, beam: Beam): void {
  /** The saucers' shots are spinning crosses, to tell them from the ship's streaks. */
  function drawShot(batch: Batch, { x, y, vx, vy, from, ticksLeft }: Shot): void {
    const ahead = ticksAhead(run);
    const alpha = clamp(ticksLeft / 8);
    atEachImage(wrap(x + vx * ahead), wrap(y + vy * ahead), GLOW_REACH, (atX, atY) => {
      batch.sprite(beam.dot, atX, atY, { alpha, glow: true });
      beam.line(batch, atX - vx * 2.5, atY - vy * 2.5, atX, atY, 0.4 * alpha);
      for (const arm of from === 'saucer' ? [0, Math.PI / 2] : []) {
        const [dx, dy] = [6 * Math.cos(k.time() * 9 + arm), 6 * Math.sin(k.time() * 9 + arm)];
        beam.line(batch, atX - dx, atY - dy, atX + dx, atY + dy, alpha);
      }
    });
  }
  k.add([k.swarm((batch) => run.state.shots.forEach((shot) => drawShot(batch, shot))), k.z(LAYER.crafts)]);
}

/** Four corners that show where the next ship will come. */
export function addSpawnMark(k: Kaboom, run: Run, beam: Beam): void {
  const mark = k.add([k.pos(SPAWN.x, SPAWN.y), k.z(LAYER.crafts)]);
  mark.onUpdate(() => (mark.hidden = !!run.state.ship));
  const drawCorner = (batch: Batch): void => {
    const reach = 22 + 3 * Math.sin(k.time() * 6);
    beam.line(batch, reach, reach, reach - 9, reach, 0.7);
    beam.line(batch, reach, reach, reach, reach - 9, 0.7);
  };
  for (const angle of [0, 90, 180, 270]) mark.add([k.rotate(angle), k.swarm(drawCorner)]);
}
