// A scene may begin at any moment of a run, after a resize or a seek, so each builds itself from the state.
import type { Kaboom, RunView } from 'arcade-elements/kit';
import type { State } from '../rules/state.js';
import { addCamera, type Camera } from './camera.js';
import { addCrane, addLoad } from './crane.js';
import { addEffects, launchFirework } from './effects.js';
import { addLake } from './lake.js';
import { addSky } from './sky.js';
import { addFinial, addTower } from './tower.js';

export const FINALE_SECONDS = 4;

export function scenes(k: Kaboom, run: RunView<State>): void {
  function addWorld(): Camera {
    const camera = addCamera(k, run);
    addSky(k, run, camera);
    addLake(k, run, camera);
    addTower(k, run);
    addEffects(k, run);
    return camera;
  }

  k.scene('play', () => {
    const camera = addWorld();
    addLoad(k, run, camera, addCrane(k, run, camera));
  });

  k.scene('ending', () => {
    addCrane(k, run, addWorld());
    addFinial(k, run);
    const lit = run.state.tower.filter(({ isLit }) => isLit).length;
    // The more storeys are lit, the more fireworks. The last has time to open before the picture stands still.
    k.loop(Math.max(0.3, 3 / lit), () => {
      if (run.sinceEnd < FINALE_SECONDS - 0.4) launchFirework(k, run);
    });
  });
}
