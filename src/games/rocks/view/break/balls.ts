import type { OwnPicture } from '../../../../contract/own-art.js';
import type { Sprite } from '../../../../contract/sprite.js';
import type { Batch } from '../../../../contract/swarm.js';
import { TURN } from '../../../../core/angles.js';
import type { Vector } from '../../../../core/motion.js';
import { times } from '../../../../core/times.js';
import { clamp } from '../../../../kit/motion.js';
import { ARRIVAL_TICKS, isLoose, reachOf } from '../../rules/break/balls.js';
import { BLAST_TICKS, FUSE_TICKS, isPointBlank } from '../../rules/break/chains.js';
import { POCKET_REACH } from '../../rules/break/pockets.js';
import { HURT_TICKS, LOCK_TICKS } from '../../rules/break/raiders.js';
import type { Ball, Kind, Raider } from '../../rules/break/state.js';
import { BUBBLE, CHIP, GLOW, SAUCER } from '../art.js';
import { HOSTILE, WHITE } from '../colours.js';
import { LAYER } from '../layers.js';
import * as art from './art.js';
import { along, bearing, leadOf, shine, type Table } from './table.js';

/** A rock's glow sinks over its last ticks of heat, as a warning that it will hurt again. */
const COOLING_TICKS = 24;
const RING_PIECES = 40;
const ARRIVAL_DISTANCE = 420;
const AURAS: Partial<Record<Kind, number>> = {
  volatile: art.VOLATILE,
  saucer: HOSTILE,
  carrier: HOSTILE,
  pocket: art.POCKET,
};

export type Costumes = Record<Kind | 'hot', Sprite[]>;

export const costumesIn = (accent: number, own?: OwnPicture): Costumes => ({
  rock: art.coldStones(16, accent, own),
  boulder: art.coldStones(29, accent, own),
  /** White, to be tinted. */
  hot: times(3, (seed) => art.hotStone(seed, WHITE, own)),
  iron: [art.IRON],
  volatile: [art.mineOf(own)],
  pocket: [art.WELL],
  saucer: [SAUCER],
  carrier: art.CARRIERS,
  shard: [],
  blast: [],
});

/** Adds all that rolls on the table. `shows` may leave some out. */
export function addBalls(
  { k, run, grid, accent, upright }: Table,
  costumes: Costumes,
  shows = (ball: Ball) => !ball.isGone,
): void {
  /** The share of its way in that is still to come. */
  const awayOf = ({ arrives }: Ball): number =>
    (arrives && clamp((arrives - leadOf(run)) / ARRIVAL_TICKS)) ** 3;

  function placeOf(ball: Ball): Vector {
    const { x, y, vx, vy, arrives } = ball;
    const lead = arrives
      ? (run.calm ? 0 : -awayOf(ball) * ARRIVAL_DISTANCE) / (Math.hypot(vx, vy) || 1)
      : leadOf(run);
    return { x: x + vx * lead, y: y + vy * lead };
  }

  const isNear = (ball: Ball): boolean => isLoose(ball) && isPointBlank(run.state, ball);

  function angleOf({ id, kind }: Ball): number {
    if (kind === 'iron' || kind === 'saucer') return upright;
    return id + k.time() * (kind === 'pocket' ? -1.6 : ((id % 5) - 2.5) * 0.25);
  }

  function drawUnder(batch: Batch, ball: Ball, place: Vector): void {
    const { kind, radius, burn, fuse, menace, vx, vy, arrives } = ball;
    const presence = 1 - arrives / ARRIVAL_TICKS;
    const isLit = burn || fuse;
    const colour = isLit ? art.HEAT[ball.generation] : menace || isNear(ball) ? HOSTILE : AURAS[kind];
    if (kind === 'blast') return;
    if (arrives)
      shine(batch, BUBBLE, ball, colour ?? accent, 0.5 * presence, (radius + 2 * (1 - presence)) / 45);
    if (kind === 'pocket')
      grid.press(place.x, place.y, 0, POCKET_REACH, -42 * presence, art.POCKET, 0.4 * presence);
    else if (colour) grid.press(place.x, place.y, 0, 50 + 2 * radius, kind === 'shard' ? 0 : 12, colour, 0.5);
    const pulse = kind === 'volatile' ? 0.2 * Math.sin(k.time() * 7) : 0;
    shine(batch, GLOW, place, colour ?? accent, (colour ? 0.6 + pulse : 0.2) * presence, radius / 11);
    if (colour && (burn || menace)) {
      const length = (Math.hypot(vx, vy) * (radius + 2)) / 40;
      shine(batch, art.TAIL, place, colour, 0.8, length, Math.atan2(vy, vx), radius / 26);
    }
  }

  function drawBody(batch: Batch, ball: Ball, { x, y }: Vector): void {
    const choices = costumes[ball.kind];
    if (!choices.length) return;
    const alpha = ball.arrives ? 0.7 * (1 - ball.arrives / ARRIVAL_TICKS) : 1;
    const tint = ball.menace ? 0xff90b0 : WHITE;
    const choice = ball.kind === 'carrier' ? run.state.carriersSent - 1 : ball.id % choices.length;
    batch.sprite(choices[choice], x, y, { angle: angleOf(ball), alpha, tint });
  }

  /** It covers the body, where light alone would be stained by the body's colour. */
  function drawHeat(batch: Batch, ball: Ball, { x, y }: Vector): void {
    const { kind, burn, fuse, radius, id } = ball;
    if (!(burn || fuse) || kind === 'blast') return;
    const tint = art.HEAT[ball.generation];
    const alpha = fuse ? 1 : clamp(burn / (kind === 'shard' ? 6 : COOLING_TICKS));
    if (kind === 'shard') batch.sprite(CHIP, x, y, { tint, alpha, angle: Math.atan2(ball.vy, ball.vx) });
    else if (kind === 'iron') batch.sprite(art.IRON, x, y, { tint, alpha, angle: upright });
    else {
      const scale = (radius / 16) * (fuse ? 1.3 - (0.3 * fuse) / FUSE_TICKS : 1);
      batch.sprite(costumes.hot[id % 3], x, y, { tint, alpha, scale, angle: angleOf(ball) });
    }
  }

  function drawOver(batch: Batch, ball: Ball, place: Vector): void {
    const { kind, radius, burn, fuse } = ball;
    if (kind === 'blast') {
      shine(batch, BUBBLE, place, art.VOLATILE, (2 * burn) / BLAST_TICKS, radius / 45);
      shine(batch, GLOW, place, art.VOLATILE, (0.45 * burn) / BLAST_TICKS, radius / 18);
    } else if (burn || fuse)
      shine(batch, GLOW, place, WHITE, 0.35 * clamp(burn / COOLING_TICKS), radius / 32);
    else if (ball.menace)
      shine(batch, art.BARBS, place, WHITE, clamp(ball.menace / 15), radius / 16, k.time() * 7);
    else if (kind === 'saucer' || isNear(ball))
      shine(batch, BUBBLE, place, HOSTILE, 1 - awayOf(ball), (radius + 6) / 45);
  }

  /** Its health, the flash of a wound, and the beam that warns which rock it will fling, and where. */
  function drawRaider(batch: Batch, { body, health, fullHealth, hurtAt, locked, charge }: Raider): void {
    const { clock, ship } = run.state;
    const place = placeOf(body);
    shine(batch, GLOW, place, WHITE, 1 - (clock - hurtAt) / HURT_TICKS, 3);
    // A carrier's shield is a ring with an arc for each point of health.
    for (let piece = 0; fullHealth > 1 && piece < RING_PIECES; piece++) {
      const arcs = (piece * fullHealth) / RING_PIECES;
      if (arcs % 1 < fullHealth / RING_PIECES) continue;
      const [from, to] = [0, 1].map((end) =>
        along(place, upright + ((piece + end) / RING_PIECES - 0.25) * TURN, reachOf(body)),
      );
      const alpha = (arcs < health ? 1 : 0.25) * (1 - awayOf(body));
      batch.line(art.RAIL, from.x, from.y, to.x, to.y, { tint: HOSTILE, alpha, glow: true });
    }
    if (!locked) return;
    const target = placeOf(locked);
    const share = 1 - charge / LOCK_TICKS;
    const way = bearing(target, ship);
    batch.line(art.RAIL, place.x, place.y, target.x, target.y, { tint: HOSTILE, alpha: share, glow: true });
    shine(batch, art.BARBS, target, WHITE, 0.3 + share, ((2 - share) * locked.radius) / 16, k.time() * 7);
    for (let mark = 0; mark < 6 * share; mark++)
      shine(
        batch,
        CHIP,
        along(target, way, locked.radius + 22 + mark * 18),
        HOSTILE,
        1 - mark / 7,
        1,
        way,
        0.7,
      );
  }

  const draw = (batch: Batch): void => {
    const balls = run.state.balls.filter(shows);
    const places = balls.map(placeOf);
    // One pass for each way of blending, since each change of it costs a draw call.
    for (const pass of [drawUnder, drawBody, drawHeat, drawOver])
      balls.forEach((ball, at) => pass(batch, ball, places[at]));
    for (const raider of run.state.raiders) if (shows(raider.body)) drawRaider(batch, raider);
  };
  k.add([k.swarm(draw), k.z(LAYER.rocks)]);
}
