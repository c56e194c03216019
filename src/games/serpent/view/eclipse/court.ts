import type { RunView } from '../../../../contract/cartridge.js';
import type { Kaboom } from '../../../../contract/kaboom.js';
import type { Sprite } from '../../../../contract/sprite.js';
import type { Batch, Burst } from '../../../../contract/swarm.js';
import { clamp } from '../../../../kit/motion.js';
import { demonsIn } from '../../rules/eclipse/arrivals.js';
import { type EclipseState, isFrozen, MIDDLE, SIZE } from '../../rules/eclipse/state.js';
import { ECLIPSE } from '../../rules/eclipse/step.js';
import { RIPPLE, SHARD, SPARK } from '../art/shared.js';
import { addJungle } from '../jungle.js';
import { LAYER } from '../layers.js';
import { MOTIFS } from './art.js';

export type Run = RunView<EclipseState>;

const DRIFT = { count: 1, speed: 0.5, seconds: 1.6, alpha: 0.7 };
/** By sun: the colours of its light, sky and leaves, and what drifts through the air. */
export const AGES: { light: number; sky: number; leaves: number; weather: Burst }[] = [
  {
    light: 0xfff0d0,
    sky: 0xffb050,
    leaves: 0x38984c,
    weather: { ...DRIFT, sprite: SPARK, scale: 0.4 },
  },
  {
    light: 0xd0ffe4,
    sky: 0x80f0c0,
    leaves: 0xa0c040,
    weather: { ...DRIFT, sprite: SHARD, vx: 6, spin: 9, scale: 0.5, tints: [0x38984c, 0xffffff] },
  },
  {
    light: 0xffd4bc,
    sky: 0xff6038,
    leaves: 0xd05028,
    weather: { ...DRIFT, sprite: SPARK, vx: -2, vy: 5, scale: 0.6, tints: [0xffe060, 0xff7020] },
  },
  {
    light: 0x94e4ff,
    sky: 0x50a8ff,
    leaves: 0x2898b0,
    weather: { ...DRIFT, sprite: RIPPLE, speed: 0, scale: 0.1, endScale: 7, alpha: 0.6 },
  },
  {
    light: 0xf0d8ff,
    sky: 0xd070f0,
    leaves: 0x9060c8,
    weather: { ...DRIFT, sprite: SHARD, gravity: 5, spin: 5, scale: 0.35, tints: [0x62587a] },
  },
];
const LIGHT = { eclipse: 0xb8b4f8, frost: 0xd8f4ff };
/** The court begins to darken with this many demons. */
const DUSK_DEMONS = 9;
const STREWN = 16;
const WEATHER_A_SECOND = 12;

/** From 0 in full sun to 1 in an eclipse. */
function darknessOf(state: EclipseState): number {
  if (state.outcome) return Number(state.outcome === 'over');
  if (state.eclipseAt) return 1;
  return 0.4 * clamp((demonsIn(state) - DUSK_DEMONS) / (ECLIPSE.demons - DUSK_DEMONS));
}

export function addCourt(k: Kaboom, run: Run, picture: Sprite): void {
  const { state, random } = run;
  const { fromHex } = k.Color;
  /** A host's floor keeps its colour from sun to sun, and is only faintly strewn. */
  const isOwn = !!run.own.paintFloor;
  const sunlight = (): number => (isOwn ? 0xffffff : AGES[state.sun].light);
  const light = (): ReturnType<typeof fromHex> =>
    fromHex(isFrozen(state) ? LIGHT.frost : sunlight()).lerp(fromHex(LIGHT.eclipse), darknessOf(state));
  const floor = k.add([k.painted(picture), k.pos(MIDDLE, MIDDLE), k.color(light()), k.z(LAYER.court)]);
  floor.onUpdate(() => {
    floor.color = floor.color.lerp(light(), clamp(3 * k.dt()));
    if (!run.calm && random.chance(WEATHER_A_SECOND * k.dt()))
      run.particles.emit(random.between(-2, SIZE), random.between(-1, SIZE), AGES[state.sun].weather);
  });
  addJungle(k, run, SIZE, SIZE, () => AGES[state.sun].leaves);
  function drawMotifs(batch: Batch): void {
    for (let at = 0; at < STREWN; at++) {
      const wave = Math.sin(k.time() * 1.5 + at * 2);
      // Scattered on a lattice, so that none overlap.
      const [x, y] = [1 + ((at * 7) % 11), 0.5 + (at * 11) / (STREWN - 1)];
      batch.sprite(MOTIFS[state.sun], x, y, {
        scale: at % 2 ? -1 : 1,
        alpha: (0.7 + 0.3 * wave) * (isOwn ? 0.35 : 1),
      });
    }
  }
  k.add([k.swarm(drawMotifs), k.z(LAYER.court)]);
}
