import type { Kaboom } from '../../../../contract/kaboom.js';
import type { Batch } from '../../../../contract/swarm.js';
import { TICKS_PER_SECOND } from '../../../../core/rules.js';
import { approach, clamp } from '../../../../kit/motion.js';
import { demonsIn } from '../../rules/eclipse/arrivals.js';
import { type EclipseState, MIDDLE, SIZE } from '../../rules/eclipse/state.js';
import { ECLIPSE } from '../../rules/eclipse/step.js';
import { SUN_TICKS, SUNS } from '../../rules/eclipse/suns.js';
import type { Cell } from '../../rules/state.js';
import { HALO } from '../art/shared.js';
import { LAYER } from '../layers.js';
import { DISC, PICTURES, SKY, SKY_CELLS, SKY_SUN, WALL_CELLS } from './art.js';
import { AGES, type Run } from './court.js';
import { drawFigures } from './figures.js';

const SKY_Y = -0.5 - WALL_CELLS - SKY_CELLS / 2;
const CELLS_A_SUN = (SIZE - 1) / SUNS.length;

/** The picture on each sun's seal. */
export const EMBLEMS = SUNS.map(({ gift }) => PICTURES[gift?.kind ?? 'jaguar']);

/** The sun crosses the sky once in a whole run. */
export const sunIn = ({ clock }: EclipseState): Cell => ({ x: (clock / SUN_TICKS) * CELLS_A_SUN, y: SKY_Y });

/** The strip above the court: the sun on its way past five seals, and the demons that would put it out. */
export function addSky(k: Kaboom, { state }: Run): void {
  let covered = 0;

  function drawSeal(batch: Batch, sun: number): void {
    const x = (sun + 1) * CELLS_A_SUN;
    const isWon = state.seals.includes(sun);
    const isOpen = sun === state.sun && !isWon;
    if (isWon) batch.sprite(HALO, x, SKY_Y, { scale: 0.6, tint: 0xffe080 });
    batch.sprite(DISC, x, SKY_Y, { scale: 1.15, tint: isWon ? 0xffd040 : isOpen ? 0xfff8e6 : 0x585068 });
    batch.sprite(EMBLEMS[sun], x, SKY_Y, { scale: 0.55, alpha: isWon || isOpen ? 1 : 0.35 });
    if (isOpen) drawFigures(batch, `${SUNS[sun].seal}+`, x + 0.25, SKY_Y + 0.45, { scale: 0.42 });
  }

  function draw(batch: Batch): void {
    const { x, y } = sunIn(state);
    const { eclipseAt, clock, outcome } = state;
    const demons = demonsIn(state);
    covered = approach(covered, outcome ? Number(outcome === 'over') : clamp(demons / ECLIPSE.demons), 4, k.dt());
    batch.sprite(SKY, MIDDLE, y, { tint: eclipseAt ? 0x802040 : AGES[state.sun].sky });
    SUNS.forEach((_, sun) => drawSeal(batch, sun));
    batch.sprite(SKY_SUN, x, y, { scale: 0.85 });
    batch.sprite(DISC, x - 1 + covered, y, { scale: 1.1, tint: 0x1a0f1c, alpha: clamp(covered * 4) });
    // One stands over each column of the court, so the row is full when the eclipse comes.
    for (let at = 0; at < Math.min(demons, SIZE); at++)
      batch.sprite(PICTURES.demon, at, -0.5 - WALL_CELLS / 2, { scale: 0.5 });
    if (eclipseAt)
      drawFigures(batch, Math.ceil((eclipseAt - clock) / TICKS_PER_SECOND), x, y, { scale: 0.7 });
  }
  k.add([k.swarm(draw), k.z(LAYER.items)]);
}
