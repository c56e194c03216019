import type { Kaboom } from '../../../../contract/kaboom.js';
import type { Batch } from '../../../../contract/swarm.js';
import { TICKS_PER_SECOND } from '../../../../core/rules.js';
import { clamp } from '../../../../kit/motion.js';
import { demonsIn } from '../../rules/eclipse/arrivals.js';
import { MIDDLE } from '../../rules/eclipse/state.js';
import { ECLIPSE } from '../../rules/eclipse/step.js';
import { SUN_TICKS, SUNS } from '../../rules/eclipse/suns.js';
import { LAYER } from '../layers.js';
import { DISC, pictureOf, SKY, SKY_CELLS, SKY_SUN, TILE, WALL_CELLS } from './art.js';
import { AGES, type Run } from './court.js';
import { drawFigures } from './figures.js';

const SKY_Y = -0.5 - WALL_CELLS - SKY_CELLS / 2;
const SEALS = { first: 6.1, pitch: 1.5 };
const SHADE = 0x1a0f1c;

export const SUN_IN_SKY = { x: 0, y: SKY_Y };

/** What each sun's seal shows. */
export const EMBLEMS = SUNS.map(({ gift }) => gift?.kind ?? 'jaguar');

/** The strip above the court. The demons that would put out the sun are at its left, and the five seals at its right. */
export function addSky(k: Kaboom, { state, own }: Run): void {
  /** The one that can be won now is a ring, with the captives that it needs. */
  function drawSeal(batch: Batch, sun: number): void {
    const x = SEALS.first + sun * SEALS.pitch;
    const isWon = state.seals.includes(sun);
    const isNow = sun === state.sun;
    batch.sprite(DISC, x, SKY_Y, {
      scale: isNow ? 1.4 : 1.05,
      tint: isWon ? 0xffd040 : isNow ? 0x1fb364 : 0x8880a0,
    });
    if (isNow && !isWon) drawFigures(batch, SUNS[sun].seal, x, SKY_Y, { scale: 0.6 });
    else batch.sprite(pictureOf(own, EMBLEMS[sun]), x, SKY_Y, { scale: 0.55, alpha: isWon ? 1 : 0.5 });
  }

  function draw(batch: Batch): void {
    const { eclipseAt, clock, outcome } = state;
    const demons = demonsIn(state);
    const covered = outcome ? Number(outcome === 'over') : clamp(demons / ECLIPSE.demons);
    batch.sprite(SKY, MIDDLE, SKY_Y, { tint: eclipseAt ? 0x802040 : AGES[state.sun].sky });
    batch.sprite(SKY_SUN, 0, SKY_Y, { scale: 0.8 });
    batch.sprite(DISC, 1.4 * (1 - covered), SKY_Y, { scale: 1.25, tint: SHADE });
    if (eclipseAt && !outcome)
      drawFigures(batch, Math.ceil((eclipseAt - clock) / TICKS_PER_SECOND), 0, SKY_Y, {});
    else batch.sprite(pictureOf(own, 'demon'), 1.4 * (1 - covered), SKY_Y, { scale: 0.8 });
    for (let at = 0; at < ECLIPSE.demons; at++) {
      const look = { scale: 0.2, scaleY: 0.4 + at * 0.055, tint: at < demons ? 0xff3b30 : SHADE };
      batch.sprite(TILE, 2.3 + at * 0.225, SKY_Y, look);
    }
    const passed = (clock / SUN_TICKS) * SEALS.pitch;
    batch.sprite(TILE, SEALS.first + (passed - SEALS.pitch) / 2, SKY_Y + 0.66, {
      scale: passed,
      scaleY: 0.16,
      tint: 0xfff1b8,
    });
    SUNS.forEach((_, sun) => drawSeal(batch, sun));
  }
  k.add([k.swarm(draw), k.z(LAYER.court)]);
}
