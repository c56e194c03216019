import type { Finish } from '../../../contract/own-art.js';
import { approach } from '../../../kit/motion.js';
import type { BombState } from '../rules/state.js';
import { PLAYER_TINTS, PLAYERS } from './art/sprites.js';
import { UP } from './fire.js';
import { LAYER } from './layers.js';
import type { StageSet } from './set.js';

const HERO_SIZE = 11;

/** Two players share a host's picture, so each has an edge of their own colour. */
const finishOf = ({ players }: BombState, index: number): Finish =>
  players.length > 1 ? { rim: PLAYER_TINTS[index] } : {};

export function addPlayer({ k, run, cave, placeOf }: StageSet, index: number): void {
  const player = run.state.players[index];
  const poses = PLAYERS[index];
  const actor = k.add([k.painted(poses.standing), k.pos(), k.scale(), k.rotate(0), k.z(LAYER.players)]);
  const pictureNow = run.own.hero?.reacting(
    k,
    run,
    { stratum: 'thrilled' },
    HERO_SIZE,
    finishOf(run.state, index),
  );
  let squash = 0;
  let beam = -UP;
  // Two begin face to face.
  let facing = run.state.players.length > 1 && !index ? -1 : 1;

  run.onCue((cue) => {
    if (cue.type === 'landed' && cue.player === player) squash = 0.35;
  });

  actor.onUpdate(() => {
    const { vx, grounded } = player;
    const { x, y } = placeOf(player);
    const isMoving = Math.abs(vx) > 0.15;
    if (isMoving) facing = Math.sign(vx);
    // A host's picture may have words on it, so it leans where ours would turn round.
    if (pictureNow) actor.angle = approach(actor.angle, isMoving ? 14 * facing : 0, 12, k.dt());
    else actor.flipX = facing < 0;
    squash = approach(squash, 0, 16, k.dt());
    beam = approach(beam, -UP - facing * (grounded ? 1.35 : 0.8), 12, k.dt());
    if (pictureNow) actor.picture = pictureNow();
    else if (grounded) actor.picture = isMoving && x % 10 < 5 ? poses.striding : poses.standing;
    else actor.picture = poses.leaping;
    actor.pos = k.vec2(x, y - 1 + squash * 4);
    actor.scaleTo(1 + squash, 1 - squash);
    cave.lights.push(
      { x, y, radius: 56, colour: 0xffe0b0, strength: 1.2 },
      { x: x + facing * 3, y: y - 3, radius: 90, colour: 0xfff0b8, strength: 1.3, beam },
    );
  });
}

export function addGhost({ k, run, shaft }: StageSet, index: number): void {
  const place = shaft.snap(run.state.players[index]);
  const own = run.own.hero?.sprite(HERO_SIZE, { ...finishOf(run.state, index), mood: 'hurt' });
  k.add([k.painted(own ?? PLAYERS[index].leaping), k.pos(place), k.opacity(0.6), k.z(LAYER.players)]);
}
