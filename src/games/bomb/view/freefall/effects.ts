import type { Burst } from '../../../../contract/swarm.js';
import type { Vector } from '../../../../core/motion.js';
import { BLAZE_CHAIN, SLAB_ROWS } from '../../rules/freefall/blast.js';
import { layerAt, WIDTH } from '../../rules/freefall/rock.js';
import { lookOf } from '../art/strata.js';
import { addFire, CHUNK, DISCS, UP } from '../fire.js';
import { chainTint, POISON, RELIC_PICTURES, RING } from './art.js';
import type { StageSet } from './set.js';

const BLAST_TINTS: Record<string, number | undefined> = { crystal: 0xff8ce0, burnout: POISON };
const DUST: Burst = {
  sprite: DISCS[2],
  count: 7,
  speed: 60,
  seconds: 0.35,
  angle: UP,
  spread: 3.4,
  endScale: 0.2,
};
const RUBBLE: Burst = {
  sprite: CHUNK,
  count: 6,
  speed: 150,
  seconds: 0.7,
  gravity: 350,
  angle: UP,
  spread: 2.6,
  scale: 1.6,
};
const WAVE: Burst = {
  sprite: RING,
  count: 1,
  speed: 0,
  seconds: 0.28,
  scale: 0.25,
  endScale: 4,
  upright: true,
};
const FOUNTAIN: Burst = {
  sprite: RELIC_PICTURES.heart,
  count: 9,
  speed: 230,
  seconds: 1.6,
  gravity: 170,
  angle: UP,
  spread: 2.2,
  spin: 6,
};
const MOTE: Burst = { sprite: CHUNK, count: 1, speed: 12, seconds: 2.2, endScale: 0.2, glow: true };
const MOTE_SECONDS = 0.05;
/** By stratum: dust hangs, grit and snow fall, and sparks rise. */
const MOTE_GRAVITY = [0, 10, 60, 25, -8, -70];
const FIREWORK_SECONDS = 0.35;

/** The picture's answer to each thing that happens. */
export function addEffects({ k, run, cave, treasures }: StageSet): void {
  const { state } = run;
  const { miner } = state;
  const ignite = addFire(k, run, cave);
  const emit = ({ x, y }: Vector, burst: Burst, more?: Partial<Burst>): void =>
    run.particles.emit(x, y, { ...burst, ...more });
  const debrisAt = ({ y }: Vector): number[] => lookOf(layerAt(y)).shades;

  run.onCue((cue) => {
    switch (cue.type) {
      case 'blast':
        cave.scorch(cue, cue.radius, cue.rise);
        // The pocket of a freed bomb reaches past the crater.
        cave.repaint(
          cue.y - cue.radius - 40,
          cue.y + cue.radius + 18,
          cue.x - cue.radius - 18,
          cue.x + cue.radius + 18,
        );
        return ignite(cue, cue.radius, debrisAt(cue), BLAST_TINTS[cue.cause]);
      case 'slain':
        return emit(cue, RUBBLE, { count: 16, spread: 7, tints: [POISON, 0xffffff, 0xffd83a] });
      case 'bore':
        cave.scorch(cue, cue.radius);
        return emit(cue, RUBBLE, { count: 2, tints: debrisAt(cue) });
      case 'stomp':
        emit(
          cue,
          WAVE,
          run.calm
            ? {}
            : {
                endScale: state.chain % BLAZE_CHAIN ? (cue.isSlam ? 11 : 4) : 24,
                tints: [chainTint(state.chain)],
              },
        );
        return emit(cue, DUST, { speed: 120 });
      case 'cracked':
      case 'shattered':
        cave.repaint(cue.y, cue.y + SLAB_ROWS);
        for (let x = 8; x < WIDTH; x += 16)
          emit({ x, y: cue.y + 8 }, RUBBLE, { tints: [0xc0c4d8], scale: cue.type === 'cracked' ? 1 : 3 });
        return k.shake(3);
      case 'landed':
      case 'jumped':
      case 'bounced':
        if (miner.daze) k.shake(4);
        return emit({ x: miner.x, y: miner.y + 6 }, DUST, { tints: debrisAt(miner) });
      case 'hurt':
        emit(miner, FOUNTAIN, { count: 1, speed: 120, scale: 1.5, seconds: 1 });
        emit(miner, WAVE, { tints: [0xf83c48], endScale: 10, seconds: 0.5 });
        return k.shake(6);
      case 'relic':
        emit(miner, WAVE, { sprite: RELIC_PICTURES[cue.relic], scale: 1.5, endScale: 2, seconds: 0.7 });
        return emit(miner, DUST, {
          count: 30,
          speed: 170,
          spread: 7,
          seconds: 0.7,
          tints: [0xffd83a, 0xffffff],
        });
      default:
    }
  });

  k.onUpdate(() => {
    if (!run.random.chance(k.dt() / MOTE_SECONDS)) return;
    const place = { x: run.random.between(0, WIDTH), y: miner.y + run.random.between(-60, 160) };
    const layer = layerAt(place.y);
    if (place.y > 0 && !run.calm)
      emit(place, MOTE, { gravity: MOTE_GRAVITY[layer], tints: [lookOf(layer).shades[4]] });
  });

  if (state.outcome !== 'won') return;
  k.loop(FIREWORK_SECONDS, () => {
    const place = { x: run.random.between(20, WIDTH - 20), y: miner.y - run.random.between(20, 80) };
    if (run.sinceEnd < 3) ignite(place, 20, [0xffd83a]);
    if (!run.calm) for (const sprite of treasures) emit(place, FOUNTAIN, { sprite });
  });
}
