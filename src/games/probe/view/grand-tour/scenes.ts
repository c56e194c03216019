import type { GameObjRaw } from 'kaboom';
import type { Kaboom } from '../../../../contract/kaboom.js';
import type { Batch } from '../../../../contract/swarm.js';
import { smooth } from '../../../../kit/motion.js';
import { DOT } from './art.js';
import { cameraOf, CLOSEST_ZOOM, follow, scaleFor } from './camera.js';
import { NIGHT } from './colours.js';
import { drawConstellation } from './constellation.js';
import { ORIGIN, put, type Run, type View } from './draw.js';
import { addEffects } from './effects.js';
import { globeOf } from './globes.js';
import { drawGuides } from './guides.js';
import { MOON, ROCKS } from './hazards.js';
import { addProbe } from './probe.js';
import { drawSky } from './sky.js';
import { addSun } from './sun.js';
import { drawWay } from './way.js';
import { drawWorlds } from './worlds.js';

/** A whole world takes several frames' time to work out, so each is begun long before it comes into view. */
const PIXELS_A_FRAME = 600;
/** The seconds for which the last blast plays before the constellation comes. */
const CONSTELLATION_DELAY = 1.8;
/** The forecast and the bands are thin lines of light, so a host's sky must be dark. A field may be as red as danger. */
const LIGHTEST = { field: 0.17, backdrop: 0.27 };

export function scenes(k: Kaboom, run: Run): void {
  const { state } = run;
  const scale = scaleFor(k.width(), k.height());
  const camera = cameraOf(state);
  const view: View = { k, run, state, camera, half: k.center().scale(1 / scale) };
  const addLayer = (draw: (batch: Batch, view: View) => void): unknown =>
    k.add([k.scale(1 / CLOSEST_ZOOM), k.swarm((batch) => draw(batch, view))]);

  /** Space zooms as an object, under a camera that keeps still, so that every sprite is painted for the closest zoom. */
  function addSpace(): GameObjRaw {
    k.camScale(k.vec2(scale * CLOSEST_ZOOM));
    k.camPos(0, 0);
    follow(view, Infinity);
    run.own.addScenery?.(k, run.own.field ? LIGHTEST.field : LIGHTEST.backdrop);
    addLayer(drawSky);
    const space = k.add([k.pos(), k.scale(1)]);
    space.onUpdate(() => {
      follow(view, k.dt());
      const zoom = camera.zoom / CLOSEST_ZOOM;
      space.scaleTo(zoom);
      space.moveTo(-camera.x * zoom, -camera.y * zoom);
    });
    addSun(view, space);
    for (const draw of [drawWorlds, drawWay]) space.add([k.swarm((batch) => draw(batch, view))]);
    addEffects(view, space);
    return space;
  }

  k.scene('play', () => {
    const toCome = [...ROCKS, MOON, ...state.worlds.map((world) => globeOf(state.worlds, world))];
    k.onUpdate(() => toCome.some((picture) => picture.workAhead(PIXELS_A_FRAME)));
    addProbe(view, addSpace());
    addLayer(drawGuides);
  });

  for (const ending of ['won', 'over'])
    k.scene(ending, () => {
      const space = addSpace();
      if (state.panels || run.own.hero) addProbe(view, space);
      k.onUpdate(() => (space.hidden = run.sinceEnd > CONSTELLATION_DELAY));
      addLayer((batch) => {
        const seconds = run.sinceEnd - CONSTELLATION_DELAY;
        if (space.hidden) {
          put(batch, DOT, ORIGIN, 600, 0, NIGHT, 0.5);
          drawConstellation(batch, view, seconds / 1.5);
        }
        put(
          batch,
          DOT,
          ORIGIN,
          600,
          0,
          ending === 'won' ? 0xffe8b0 : NIGHT,
          smooth(1 - 2 * Math.abs(seconds)),
        );
      });
    });
}
