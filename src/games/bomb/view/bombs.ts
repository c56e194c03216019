import type { GameObjRaw } from 'kaboom';
import type { Batch } from '../../../contract/swarm.js';
import { actorsFor } from '../../../kit/actors.js';
import { clamp } from '../../../kit/motion.js';
import { ticksToBlast } from '../rules/bombs.js';
import type { Bomb } from '../rules/state.js';
import { COLD, HOT } from './art/finishes.js';
import { BOMB, BOMB_FLASH, FLAME, FUSE, MARKER } from './art/sprites.js';
import { LAYER } from './layers.js';
import { drawRings } from './rings.js';
import type { StageSet } from './set.js';

const WARNING_TICKS = 130;
const LAST_WARNING_TICKS = 45;
/** A host's picture is as large as our bomb with its edge. */
const OWN_SIZE = 10;

const ticksLeft = (bomb: Bomb): number => (bomb.lit ? ticksToBlast(bomb) : Infinity);

function addBomb({ k, run, cave, placeOf }: StageSet, parent: GameObjRaw, bomb: Bomb): GameObjRaw {
  const { hazard } = run.own;
  const plain = hazard?.sprite(OWN_SIZE, COLD) ?? BOMB;
  const flash = hazard?.sprite(OWN_SIZE, HOT) ?? BOMB_FLASH;
  const actor = parent.add([k.painted(plain), k.pos()]);
  actor.onUpdate(() => {
    const { lit, gap, wait, x, y } = bomb;
    // Once the flicker is too quick to follow, it stays red.
    const flashes = lit && gap < 100 && (gap < 8 || gap - wait < Math.min(7, gap / 2));
    actor.picture = flashes ? flash : plain;
    actor.pos = placeOf(bomb);
    const colour = ticksLeft(bomb) < WARNING_TICKS ? 0xff6030 : 0xffc070;
    if (lit) cave.lights.push({ x, y: y - 6, radius: 30, colour, strength: 1.8 });
  });
  actor.onDraw(() => {
    k.drawPainted(FUSE, { pos: k.vec2(0.5, -5.5) });
    if (!bomb.lit) return;
    const pos = k.vec2(1.5, -5.5 - Math.ceil(clamp(ticksLeft(bomb) / 400) * 3));
    k.drawPainted(FLAME, { pos, scale: 0.85 + 0.15 * Math.sin(k.time() * 30 + bomb.x) });
  });
  return actor;
}

/** Where bombs will kill, and an arrow for each that is still above the view. */
function drawWarnings(batch: Batch, { run, shaft, placeOf }: StageSet): void {
  const { bombs, outcome } = run.state;
  // After the end, only the ring that killed is shown.
  const due = bombs.filter((bomb) => !outcome && ticksLeft(bomb) < WARNING_TICKS);
  drawRings(
    batch,
    due.map((bomb) => {
      const { x, y } = placeOf(bomb);
      const ticks = ticksLeft(bomb);
      return { x, y, isLate: ticks < LAST_WARNING_TICKS, alpha: clamp((WARNING_TICKS - ticks) / 20) };
    }),
    run.own,
  );
  for (const { x, y, lit } of bombs)
    if (y < shaft.top) batch.sprite(MARKER, x, shaft.top + 4, { tint: lit ? 0xff4a3a : 0xffffff });
}

export function addBombs(set: StageSet): void {
  const { k, run } = set;
  k.add([k.swarm((batch) => drawWarnings(batch, set)), k.z(LAYER.warnings)]);
  k.add([
    actorsFor(
      () => run.state.bombs,
      (parent, bomb) => addBomb(set, parent, bomb),
    ),
    k.z(LAYER.bombs),
  ]);
}
