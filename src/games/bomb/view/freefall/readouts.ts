import type { Batch } from '../../../../contract/swarm.js';
import { approach, clamp } from '../../../../kit/motion.js';
import { CORE, LAYERS, WIDTH } from '../../rules/freefall/rock.js';
import { INK } from '../art/pixels.js';
import { lookOf } from '../art/strata.js';
import { DISCS, SPARK } from '../fire.js';
import { LAYER } from '../layers.js';
import { chainTint, DIGITS, RELIC_PICTURES, SIGNS } from './art.js';
import type { StageSet } from './set.js';

const GAUGE_ROWS = 84;
const TALLY_SECONDS = 0.8;

function write(
  batch: Batch,
  text: string,
  x: number,
  y: number,
  scale: number,
  tint: number,
  alpha = 1,
): void {
  const half = (text.length - 1) * 3 * scale;
  const left = clamp(x, half + 6, WIDTH - half - 6) - half;
  [...text].forEach((sign, at) =>
    batch.sprite(DIGITS[SIGNS.indexOf(sign)], left + at * 6 * scale, y, { scale, tint, alpha }),
  );
}

/** The chain rides above the miner, with the points of the last handful of gems above that. */
export function addChain({ k, run, placeOf }: StageSet): void {
  const { state } = run;
  let swell = 0;
  let tally = { points: 0, at: -Infinity };
  let lost = { chain: 0, at: -Infinity };
  let chain = state.chain;

  run.onCue((cue) => {
    if (cue.type === 'stomp') swell = 1;
    if (cue.type === 'gem')
      tally = {
        points: cue.points + (k.time() - tally.at < TALLY_SECONDS / 2 ? tally.points : 0),
        at: k.time(),
      };
    if (state.chain < chain && chain > 1) lost = { chain, at: k.time() };
    chain = state.chain;
  });

  function draw(batch: Batch): void {
    const { x, y } = placeOf(state.miner);
    const [sinceGem, sinceLoss] = [k.time() - tally.at, k.time() - lost.at];
    swell = approach(swell, 0, 9, k.dt());
    if (chain > 1) write(batch, `×${chain}`, x, y - 18, 1.3 + swell * 0.7, chainTint(chain));
    else if (sinceLoss < 1) write(batch, `×${lost.chain}`, x, y - 18, 1.3, 0xc4c8e0, 2 - 2 * sinceLoss);
    if (sinceGem < TALLY_SECONDS)
      write(
        batch,
        `+${tally.points}`,
        x,
        y - 29 - sinceGem * 12,
        1,
        0x5cf4f0,
        3 - (3 * sinceGem) / TALLY_SECONDS,
      );
  }

  k.add([k.swarm(draw), k.z(LAYER.labels)]);
}

/** The way to the core, a stripe to each stratum, and across from it the relics won. */
export function addGauge({ k, run, shaft }: StageSet): void {
  const { state } = run;
  const x = Math.min(WIDTH + 16, shaft.left + shaft.width - 5);
  const stripe = GAUGE_ROWS / LAYERS.length;

  function draw(batch: Batch): void {
    const top = shaft.top + 34;
    batch.sprite(SPARK, x, top + GAUGE_ROWS / 2, { scale: 5, scaleY: GAUGE_ROWS + 2, tint: INK });
    for (const layer of LAYERS.keys())
      batch.sprite(SPARK, x, top + (layer + 0.5) * stripe, {
        scale: 3,
        scaleY: stripe - 1,
        tint: lookOf(layer).shades[3],
      });
    batch.sprite(DISCS[4], x, top + GAUGE_ROWS + 3, { tint: 0xffa030 });
    for (const [size, tint] of [
      [4, INK],
      [3, 0xffffff],
    ])
      batch.sprite(DISCS[size], x, top + clamp(state.miner.y / CORE) * GAUGE_ROWS, { tint });
    state.relics.forEach((relic, at) =>
      batch.sprite(RELIC_PICTURES[relic], WIDTH - x + 2, top + at * 13, { scale: 0.8 }),
    );
  }

  k.add([k.swarm(draw), k.z(LAYER.labels)]);
}
