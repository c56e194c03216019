import type { Vec2 } from 'kaboom';
import type { RunView } from '../../../contract/cartridge.js';
import type { Kaboom } from '../../../contract/kaboom.js';
import { mix } from '../../../kit/motion.js';
import type { Ball } from '../rules/ball.js';
import { isEarth, stratumAt, SURFACE, WIDTH } from '../rules/ground.js';
import { type BombState, VIEW_ROWS } from '../rules/state.js';
import { fossilAt } from './art/fossils.js';
import { addBombs } from './bombs.js';
import { addCave } from './cave.js';
import { addEffects } from './effects.js';
import { LAYER } from './layers.js';
import { addGhost, addPlayer } from './players.js';
import { drawRings } from './rings.js';
import { addNameTag } from './rivals.js';
import type { StageSet } from './set.js';
import { Shaft } from './shaft.js';

const FATAL_RING_DELAY_SECONDS = 0.2;

function addBestDepth(k: Kaboom, depth: number): void {
  const line = k.add([k.pos(0, SURFACE + depth), k.z(LAYER.buried)]);
  const color = k.rgb(255, 216, 58);
  line.onDraw(() => {
    for (let x = 1; x < WIDTH; x += 6) k.drawRect({ pos: k.vec2(x, 0), width: 3, height: 1, color });
  });
}

/** A unit is one of the game's pixels. */
export function scenes(k: Kaboom, run: RunView<BombState>): void {
  const { state } = run;
  const shaft = new Shaft(k, WIDTH, VIEW_ROWS);
  const aim = (): void => shaft.aim(Math.max(0, mix(state.lastView, state.view, run.blend)));
  const isSolid = (x: number, y: number): boolean => x < 0 || x >= WIDTH || isEarth(state.ground, x, y);

  function placeOf({ x, y, vx, vy, grounded }: Ball): Vec2 {
    const ticks = run.blend - 1;
    const rests = grounded && Math.abs(vx) < 0.05;
    return shaft.snap({ x: x + vx * ticks, y: rests ? y : y + vy * ticks });
  }

  function setTheShaft(): void {
    aim();
    k.onUpdate(aim);
    const cave = addCave(k, shaft, { width: WIDTH, surface: SURFACE, isSolid, stratumAt, fossilAt }, run.own);
    const set: StageSet = { k, run, shaft, cave, placeOf };
    if (run.best) addBestDepth(k, run.best);
    addBombs(set);
    addEffects(set);
    state.players.forEach((player, index) => {
      (player.alive ? addPlayer : addGhost)(set, index);
      if (state.players.length > 1) addNameTag(set, index);
    });
  }

  /** The fatal ring stays, with the player's ghost inside it, so that the cause is plain. */
  function showTheEnd(): void {
    setTheShaft();
    // A run ends in the tick of a death, so its cues are still the state's.
    const rings = state.cues.flatMap((cue) =>
      cue.type === 'died' && cue.blast ? { ...cue.blast, isLate: true, alpha: 1 } : [],
    );
    k.add([
      k.swarm((batch) => run.sinceEnd > FATAL_RING_DELAY_SECONDS && drawRings(batch, rings, run.own)),
      k.z(LAYER.warnings),
    ]);
  }

  k.scene('play', setTheShaft);
  k.scene('won', showTheEnd);
  k.scene('over', showTheEnd);
}
