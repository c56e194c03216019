import type { GameObjRaw } from 'kaboom';
import type { Kaboom } from '../../../contract/kaboom.js';
import type { Vector } from '../../../core/motion.js';
import { actorsFor } from '../../../kit/actors.js';
import { clamp } from '../../../kit/motion.js';
import { LETHAL_RADIUS, ticksToBlast } from '../rules/bombs.js';
import type { Bomb, BombState } from '../rules/state.js';
import { BOMB, BOMB_FLASH, BURNING_FUSES, MARKER, ring, UNLIT_FUSE } from './art/sprites.js';
import { LAYER } from './layers.js';
import type { Shaft } from './shaft.js';

export const WARNING_TICKS = 130;
const LAST_WARNING_TICKS = 45;
const RINGS = { early: ring(LETHAL_RADIUS, true), late: ring(LETHAL_RADIUS, false) };
const RED = 0xff4a3a;
const AMBER = 0xffb43a;

function addBomb(k: Kaboom, parent: GameObjRaw, shaft: Shaft, bomb: Bomb): GameObjRaw {
  const actor = parent.add([k.painted(BOMB), k.pos()]);
  actor.onUpdate(() => {
    const { lit, gap, wait } = bomb;
    // Once the flicker is too quick to follow, it stays red.
    const flashes = lit && gap < 100 && (gap < 8 || gap - wait < Math.min(7, gap / 2));
    actor.picture = flashes ? BOMB_FLASH : BOMB;
    actor.pos = shaft.placeOf(bomb);
  });
  actor.onDraw(() => {
    if (!bomb.lit) return k.drawPainted(UNLIT_FUSE);
    const sparks = BURNING_FUSES[Math.ceil(clamp(ticksToBlast(bomb) / 400) * 3)];
    k.drawPainted(sparks[Math.floor(k.time() * 14 + bomb.x) % 2]);
  });
  return actor;
}

/** The ring that a bomb will kill in, and an arrow for one that is still above the view. */
function drawWarning(k: Kaboom, shaft: Shaft, bomb: Bomb): void {
  const pos = shaft.placeOf(bomb);
  const ticksLeft = bomb.lit ? ticksToBlast(bomb) : Infinity;
  if (ticksLeft < WARNING_TICKS) {
    const isLate = ticksLeft < LAST_WARNING_TICKS;
    k.drawPainted(isLate ? RINGS.late : RINGS.early, {
      pos,
      color: k.Color.fromHex(isLate ? RED : AMBER),
      opacity: clamp((WARNING_TICKS - ticksLeft) / 30),
    });
  }
  if (pos.y < shaft.top)
    k.drawPainted(MARKER, {
      pos: k.vec2(pos.x, shaft.top + 4),
      color: bomb.lit ? k.Color.fromHex(RED) : k.WHITE,
    });
}

export function addBombs(k: Kaboom, state: BombState, shaft: Shaft): void {
  k.add([{ draw: () => state.bombs.forEach((bomb) => drawWarning(k, shaft, bomb)) }, k.z(LAYER.warnings)]);
  k.add([
    actorsFor(
      () => state.bombs,
      (parent, bomb) => addBomb(k, parent, shaft, bomb),
    ),
    k.z(LAYER.bombs),
  ]);
}

export function addFatalRing(k: Kaboom, shaft: Shaft, blast: Vector): GameObjRaw {
  return k.add([
    k.painted(RINGS.late),
    k.pos(shaft.snap(blast)),
    k.color(k.Color.fromHex(RED)),
    k.z(LAYER.particles),
  ]);
}
