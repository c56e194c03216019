import type { Color, Vec2 } from 'kaboom';
import type { RunView } from '../../../contract/cartridge.js';
import type { Kaboom } from '../../../contract/kaboom.js';
import { clamp } from '../../../kit/motion.js';
import { LETHAL_RADIUS, ticksToBlast } from '../rules/bombs.js';
import type { Bomb, BombState, Player } from '../rules/state.js';
import { INK, PLAYERS } from './art/sprites.js';
import { WARNING_TICKS } from './bombs.js';
import { LAYER } from './layers.js';
import type { Shaft } from './shaft.js';

const SQUASH_SECONDS = 0.12;

/** A player watches the nearest lit bomb, or else where they are going. */
function gazeOf(
  { vx }: Player,
  { x, y }: Vec2,
  bombs: Bomb[],
): { across: number; down: number; isAfraid: boolean } {
  const away = (bomb: Bomb): number => Math.hypot(bomb.x - x, bomb.y - y);
  const nearest = bombs
    .filter(({ lit }) => lit)
    .sort((a, b) => away(a) - away(b))
    .at(0);
  if (!nearest) return { across: Math.round(clamp(vx * 2, -1, 1)), down: 0, isAfraid: false };
  return {
    across: Math.round(clamp((nearest.x - x) / 8, -1, 1)),
    down: Math.round(clamp((nearest.y - y) / 14, -1, 1)),
    isAfraid: away(nearest) < LETHAL_RADIUS + 4 && ticksToBlast(nearest) < WARNING_TICKS,
  };
}

export function addPlayer(k: Kaboom, run: RunView<BombState>, shaft: Shaft, index: number): void {
  const player = run.state.players[index];
  const poses = PLAYERS[index];
  const ink = k.Color.fromHex(INK);
  const actor = k.add([k.painted(poses.round), k.pos(), k.z(LAYER.players)]);
  let landedAt = -Infinity;

  run.onCue((cue) => {
    if (cue.type === 'landed' && cue.player === player) landedAt = k.time();
  });

  actor.onUpdate(() => {
    const isSquashed = k.time() - landedAt < SQUASH_SECONDS;
    const isStretched = !player.grounded && Math.abs(player.vy) > 1.5;
    if (isSquashed) actor.picture = poses.squashed;
    else actor.picture = isStretched ? poses.stretched : poses.round;
    actor.pos = shaft.placeOf(player).add(0, isSquashed ? 1 : 0);
  });

  actor.onDraw(() => {
    const dab = (x: number, y: number, width: number, height: number, color: Color): void =>
      k.drawRect({ pos: k.vec2(x, y), width, height, color });
    const { across, down, isAfraid } = gazeOf(player, actor.pos, run.state.bombs);
    const eyeHeight = actor.picture === poses.squashed || (k.time() + index) % 3.1 > 3 ? 1 : 2;
    for (const side of [-2, 1]) dab(side + across, down - eyeHeight, 1, eyeHeight, ink);
    // The second player wears a band, so that the two differ in more than colour.
    if (index && actor.picture === poses.round) dab(-3, -4, 6, 1, k.rgb(232, 48, 106));
    dab(across - 1, 1 + Math.max(0, down), 2, isAfraid ? 2 : 1, isAfraid ? ink : k.rgb(168, 72, 24));
  });
}

export function addGhost(k: Kaboom, shaft: Shaft, player: Player, index: number): void {
  k.add([k.painted(PLAYERS[index].round), k.pos(shaft.snap(player)), k.opacity(0.55), k.z(LAYER.players)]);
}
