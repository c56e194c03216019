import type { GameObjRaw } from 'kaboom';
import type { Kaboom } from '../../../../contract/kaboom.js';
import type { Batch } from '../../../../contract/swarm.js';
import { smooth } from '../../../../kit/motion.js';
import { DOT } from './art.js';
import { cameraOf, follow, scaleFor } from './camera.js';
import { NIGHT } from './colours.js';
import { drawConstellation } from './constellation.js';
import type { Run, View } from './draw.js';
import { addEffects } from './effects.js';
import { drawGuides } from './guides.js';
import { addProbe } from './probe.js';
import { drawSky } from './sky.js';
import { drawWay } from './way.js';
import { drawWorlds } from './worlds.js';

/** The seconds for which the last blast plays before the chart of the route comes. */
const CHART_DELAY = 1.1;

export function scenes(k: Kaboom, run: Run): void {
  const { state } = run;
  const scale = scaleFor(k.width(), k.height());
  const camera = cameraOf(state);
  const view: View = { k, run, state, camera, half: k.center().scale(1 / scale) };

  /** Space zooms as an object, under a camera that keeps still, so that every sprite is painted at one size. */
  function addSpace(): GameObjRaw {
    k.camScale(k.vec2(scale));
    k.camPos(0, 0);
    follow(view, Infinity);
    k.add([k.swarm((batch) => drawSky(batch, view))]);
    const space = k.add([k.pos(), k.scale(1)]);
    space.onUpdate(() => {
      follow(view, k.dt());
      space.scaleTo(camera.zoom);
      space.moveTo(-camera.x * camera.zoom, -camera.y * camera.zoom);
    });
    for (const draw of [drawWorlds, drawWay]) space.add([k.swarm((batch) => draw(batch, view))]);
    return space;
  }

  function drawEnding(batch: Batch): void {
    const seconds = run.sinceEnd - CHART_DELAY;
    batch.sprite(DOT, 0, 0, { scale: 600, tint: NIGHT, alpha: 0.93 * smooth(seconds * 2) });
    if (seconds > 0) drawConstellation(batch, view, seconds / 1.6);
  }

  k.scene('play', () => {
    const space = addSpace();
    addEffects(view, space);
    addProbe(view, space);
    k.add([k.swarm((batch) => drawGuides(batch, view))]);
  });

  for (const ending of ['won', 'over'])
    k.scene(ending, () => {
      addEffects(view, addSpace());
      k.add([k.swarm(drawEnding)]);
    });
}
