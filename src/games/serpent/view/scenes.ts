import type { RunView } from '../../../contract/cartridge.js';
import type { Kaboom } from '../../../contract/kaboom.js';
import type { SerpentState } from '../rules/state.js';
import { paintDeadlyWall } from './art/classic.js';
import { court } from './art/court.js';
import { Camera } from './camera.js';
import { addCourt } from './court.js';
import { addEffects } from './effects.js';
import { addHints } from './hints.js';
import { Pose } from './pose.js';
import { addSerpent } from './serpent.js';
import { addSunrise } from './sunrise.js';
import { addItemsAndObstacles, addMarkers } from './things.js';
import { moulting } from './wardrobe.js';

const LOOK_AHEAD_CELLS = 3.5;

/** A unit is a cell, and the origin is the middle of the top left one. */
export function scenes(k: Kaboom, run: RunView<SerpentState>): void {
  const { state } = run;
  const floor = court(state.cols, state.rows, paintDeadlyWall, run.own);
  const camera = new Camera(state.cols, state.rows);
  const pose = new Pose(run);

  function followLeader(seconds: number): void {
    const { x, y, angle } = pose.tipOf(state.leader);
    const ahead = state.moving && !run.calm ? LOOK_AHEAD_CELLS : 0;
    const target = { x: x + Math.cos(angle) * ahead, y: y + Math.sin(angle) * ahead };
    camera.update({ width: k.width(), height: k.height() }, target, seconds);
    k.camScale(k.vec2(camera.cellPx));
    k.camPos(camera.x, camera.y);
  }

  function setTheCourt(): void {
    pose.update(k.time());
    followLeader(0);
    k.onUpdate(() => pose.update(k.time()));
    addCourt(k, run, floor);
    addItemsAndObstacles(k, run);
    addSerpent(k, run, pose, moulting(k, state));
    addEffects(k, run, pose);
  }

  k.scene('play', () => {
    setTheCourt();
    followLeader(Infinity);
    k.onUpdate(() => followLeader(k.dt()));
    addHints(k, state, pose);
    if (!camera.showsWholeCourt) addMarkers(k, run, camera);
  });

  k.scene('won', () => {
    setTheCourt();
    addSunrise(k, run, camera, Math.min(camera.halfWidth, camera.halfHeight, 11), pose.spine);
  });

  k.scene('over', () => {
    setTheCourt();
    k.onUpdate(() => followLeader(k.dt()));
  });
}
