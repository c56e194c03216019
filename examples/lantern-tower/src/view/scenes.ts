// A scene may begin at any moment of a run, after a resize or a seek, so each builds itself from the state.
import type { Kaboom, RunView } from 'arcade-elements/kit';
import type { State } from '../rules/state.js';
import { addCamera, type Camera } from './camera.js';
import { addCrane } from './crane.js';
import { addEffects, launchFirework } from './effects.js';
import { addLake } from './lake.js';
import { addSky } from './sky.js';
import { addFinial, addTower } from './tower.js';

export function scenes(k: Kaboom, run: RunView<State>): void {
  function addWorld(): Camera {
    const camera = addCamera(k, run);
    addSky(k, run, camera);
    addLake(k, run, camera);
    addTower(k, run);
    addEffects(k, run);
    return camera;
  }

  k.scene('play', () => addCrane(k, run, addWorld()));

  k.scene('ending', () => {
    addWorld();
    addFinial(k, run);
    const lit = run.state.tower.filter(({ isLit }) => isLit).length;
    k.loop(Math.max(0.35, 3 / lit), () => launchFirework(k, run));
  });
}
