import type { OwnPicture } from '../../../contract/own-art.js';
import type { Sprite } from '../../../contract/sprite.js';
import type { Batch } from '../../../contract/swarm.js';
import { times } from '../../../core/times.js';
import { clamp, smooth, ticksAhead } from '../../../kit/motion.js';
import { box, fill, sprite } from '../../../kit/paint.js';
import { SHIELD_TICKS } from '../rules/ship.js';
import { type Body, type Rock, type Shot, SPAWN, wrap } from '../rules/state.js';
import { BUBBLE, GLOW, HERO_SIZE, SAUCER, SHIP } from './art.js';
import { BLACK, blend, FRIENDLY, HOSTILE, WHITE } from './colours.js';
import type { Field } from './field.js';
import { LAYER } from './layers.js';

const GLOW_REACH = 22;
/** The radius of the body in each sprite. */
const PAINTED = { ship: 19, saucer: 22, bubble: 45 };
const SHADES = 16;
const MOODS = { broke: 'happy', wave: 'thrilled', extraLife: 'thrilled' } as const;
const PLAIN = sprite(8, 8, (context) => fill(context, box(-4, -4, 8, 8), '#fff'));
const PLAIN_MIDDLE = Array<number>(8).fill(0.5);
const facet = new Float64Array(8);

/** Calls `draw` wherever a body shows, between ticks. */
function atBody(field: Field, body: Body, draw: (x: number, y: number, angle: number) => void): void {
  const ahead = ticksAhead(field.run);
  const [x, y] = [wrap(body.x + body.vx * ahead), wrap(body.y + body.vy * ahead)];
  field.atEachImage(x, y, body.radius + GLOW_REACH, (atX, atY) =>
    draw(atX, atY, body.angle + body.spin * ahead),
  );
}

/** A host's picture for a rock. It is a little smaller than the circle, as the rock's outline is. */
const ownRock = ({ beams }: Field, picture: OwnPicture, { radius }: Body): Sprite =>
  picture.sprite(1.9 * radius, { rim: beams.rock.colour });

export function addRocks(field: Field): void {
  const { k, run } = field;
  const { hazard } = run.own;
  const beam = field.beams.rock;
  const shades = times(SHADES + 1, (at) => blend(BLACK, beam.colour, 0.05 + 0.4 * (at / SHADES) ** 2));
  const look = { tint: 0, alpha: 1 };

  /** Each edge has a facet, which is lit from the top left. */
  function drawFacets(batch: Batch, { outline, radius }: Rock, x: number, y: number, angle: number): void {
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    facet[0] = facet[6] = x - 0.15 * radius;
    facet[1] = facet[7] = y - 0.15 * radius;
    for (let at = 0; at <= outline.length; at += 2) {
      const corner = at % outline.length;
      facet.copyWithin(2, 4, 6);
      facet[4] = x + outline[corner] * cos - outline[corner + 1] * sin;
      facet[5] = y + outline[corner] * sin + outline[corner + 1] * cos;
      if (!at) continue;
      const facing = Math.atan2(facet[5] - facet[3], facet[4] - facet[2]) + Math.PI / 4;
      look.tint = shades[Math.round((SHADES * (1 + Math.cos(facing))) / 2)];
      batch.patch(PLAIN, facet, PLAIN_MIDDLE, look);
    }
  }

  function draw(batch: Batch): void {
    const { rocks, tick, waveBeganAt } = run.state;
    const alpha = waveBeganAt ? smooth((tick - waveBeganAt) / 20) : 1;
    look.alpha = alpha;
    // One pass for each way of blending, since each change of it costs a draw call.
    for (const rock of rocks) {
      atBody(field, rock, (x, y, angle) => {
        if (hazard) batch.sprite(ownRock(field, hazard, rock), x, y, { angle, alpha });
        else drawFacets(batch, rock, x, y, angle);
      });
    }
    if (hazard) return;
    for (const rock of rocks) {
      atBody(field, rock, (x, y, angle) => {
        batch.sprite(beam.bloom, x, y, { scale: (rock.radius + 8) / 27, alpha, glow: true });
        beam.trace(batch, rock.outline, x, y, angle, alpha);
      });
    }
  }
  k.add([k.swarm(draw), k.z(LAYER.rocks)]);
}

export function addShip(field: Field): void {
  const { k, run, beams, weight } = field;
  const pictureNow = run.own.hero?.reacting(k, run, MOODS, 0.8 * HERO_SIZE * weight, { nose: WHITE });
  function draw(batch: Batch): void {
    const { ship } = run.state;
    if (!ship) return;
    const shield = { tint: FRIENDLY, alpha: clamp((3 * ship.shield) / SHIELD_TICKS), glow: true };
    const flame = [-9, 5, -30 - 6 * Math.sin(k.time() * 47), 0, -9, -5, -18, 0];
    field.light(ship.x, ship.y, 90, FRIENDLY);
    atBody(field, ship, (x, y, angle) => {
      batch.sprite(GLOW, x, y, { tint: FRIENDLY, alpha: 0.4, scale: 1.5, glow: true });
      batch.sprite(BUBBLE, x, y, { ...shield, scale: (26 * weight) / PAINTED.bubble });
      if (ship.thrusting) beams.flame.trace(batch, flame, x, y, angle, 1, weight);
      if (pictureNow) batch.sprite(pictureNow(), x, y, { angle });
      else batch.sprite(SHIP, x, y, { angle, scale: (0.9 * ship.radius * weight) / PAINTED.ship });
    });
  }
  k.add([k.swarm(draw), k.z(LAYER.crafts)]);
}

export function addSaucer(field: Field): void {
  const { k, run } = field;
  function draw(batch: Batch): void {
    const { saucer } = run.state;
    if (!saucer) return;
    const alpha = smooth(saucer.age / 12);
    field.light(saucer.x, saucer.y, 110, HOSTILE);
    atBody(field, saucer, (x, y) => {
      batch.sprite(GLOW, x, y, { tint: HOSTILE, alpha: 0.6 * alpha, scale: 2, glow: true });
      batch.sprite(SAUCER, x, y, { alpha, scale: saucer.radius / PAINTED.saucer });
    });
  }
  k.add([k.swarm(draw), k.z(LAYER.crafts)]);
}

export function addShots(field: Field): void {
  const { k, run, beams } = field;
  /** The saucers' shots are spinning crosses, to tell them from the ship's streaks. */
  function drawShot(batch: Batch, { x, y, vx, vy, from, ticksLeft }: Shot): void {
    const ahead = ticksAhead(run);
    const alpha = clamp(ticksLeft / 8);
    const beam = from === 'ship' ? beams.friendly : beams.hostile;
    field.light(x, y, 50, beam.colour);
    field.atEachImage(wrap(x + vx * ahead), wrap(y + vy * ahead), GLOW_REACH, (atX, atY) => {
      batch.sprite(beam.dot, atX, atY, { alpha, glow: true });
      beam.line(batch, atX - vx * 2.5, atY - vy * 2.5, atX, atY, 0.7 * alpha);
      for (const arm of from === 'saucer' ? [0, Math.PI / 2] : []) {
        const [dx, dy] = [8 * Math.cos(k.time() * 9 + arm), 8 * Math.sin(k.time() * 9 + arm)];
        beam.line(batch, atX - dx, atY - dy, atX + dx, atY + dy, alpha);
      }
    });
  }
  k.add([k.swarm((batch) => run.state.shots.forEach((shot) => drawShot(batch, shot))), k.z(LAYER.crafts)]);
}

/** Four corners that show where the next ship will come. */
export function addSpawnMark({ k, run, beams: { friendly: beam } }: Field): void {
  const mark = k.add([k.pos(SPAWN.x, SPAWN.y), k.z(LAYER.crafts)]);
  mark.onUpdate(() => (mark.hidden = !!run.state.ship));
  const drawCorner = (batch: Batch): void => {
    const reach = 22 + 3 * Math.sin(k.time() * 6);
    beam.line(batch, reach, reach, reach - 9, reach, 0.7);
    beam.line(batch, reach, reach, reach, reach - 9, 0.7);
  };
  for (const angle of [0, 90, 180, 270]) mark.add([k.rotate(angle), k.swarm(drawCorner)]);
}
