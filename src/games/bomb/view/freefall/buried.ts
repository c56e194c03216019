import type { Batch } from '../../../../contract/swarm.js';
import { CORE_RADIUS, coreTop } from '../../rules/freefall/core.js';
import { MIDDLE, WIDTH } from '../../rules/freefall/rock.js';
import { label, noise, pixels } from '../art/pixels.js';
import { LAYER } from '../layers.js';
import { BLOCKS, CORD, CRYSTAL, DYNAMITE, RELIC_PICTURES, RING } from './art.js';
import type { StageSet } from './set.js';

const RELIC_ASIDE = 42;
const CORE_SHADES = [0xffffff, 0xfff8c8, 0xffd850, 0xffa030, 0xff6420, 0xd8283c];
/** It is white hot within, and has a crown of flames. */
const CORE_BALL = pixels(2 * CORE_RADIUS, 2 * CORE_RADIUS, (x, y) => {
  const flicker = 0.3 * Math.sin(Math.atan2(y, x) * 14) + 0.4 * noise(x >> 1, y >> 1);
  return CORE_SHADES[Math.floor((Math.hypot(x, y) / CORE_RADIUS) ** 2 * (6.6 + flicker * 2))];
});

/** Veins, crystals, slabs and gems. */
export function addBuried({ k, run, cave, treasures, placeOf, isInView }: StageSet): void {
  const { state } = run;
  k.onUpdate(() => {
    for (const { x, y, isCrystal } of state.charges.filter(isInView))
      if (isCrystal) cave.lights.push({ x, y, radius: 26, colour: 0xff70e0, strength: 1 });
    for (const { x, y, worth } of state.gems)
      if (worth > 1 && isInView({ x, y }))
        cave.lights.push({ x, y, radius: 20, colour: 0xffd83a, strength: 1 });
  });

  function drawRock(batch: Batch): void {
    const charges = state.charges.filter(isInView);
    for (const { x, y, from, isCrystal } of charges) if (!isCrystal) batch.line(CORD, from.x, from.y, x, y);
    for (const { x, y, isCrystal, blowsAt } of charges)
      batch.sprite(isCrystal ? CRYSTAL : DYNAMITE, x, y, { scale: blowsAt ? 1.4 : 1 });
    for (const { y, isCracked } of state.slabs)
      for (let x = 11; x < WIDTH; x += 22) batch.sprite(BLOCKS[Number(isCracked)], x, y + 9);
  }

  function drawGems(batch: Batch): void {
    for (const gem of state.gems) {
      if (!isInView(gem)) continue;
      const { x, y } = placeOf(gem);
      // A gem seems to turn.
      batch.sprite(treasures[Number(gem.worth > 1)], x, y, {
        scale: 1 - 0.4 * Math.sin(k.time() * 3 - y / 14) ** 8,
        scaleY: 1,
      });
    }
  }

  k.add([k.swarm(drawRock), k.z(LAYER.buried)]);
  k.add([k.swarm(drawGems), k.z(LAYER.warnings)]);
}

/** The next pair of relics. The one that the miner is falling toward is the larger. */
export function addRelics({ k, run, cave, isInView }: StageSet): void {
  const { state } = run;
  const names = new Map(
    Object.keys(RELIC_PICTURES).map((relic) => [
      relic,
      label(run.say(relic), 7, '#fff', 2 * RELIC_ASIDE - 6),
    ]),
  );
  k.add([k.z(LAYER.offers)]).onDraw(() => {
    const gate = state.gates.at(0);
    if (!gate || !isInView({ x: 0, y: gate.y })) return;
    gate.relics.forEach((relic, side) => {
      const isChosen = state.miner.x < MIDDLE === !side;
      const pos = k.vec2(MIDDLE + (side ? RELIC_ASIDE : -RELIC_ASIDE), gate.y);
      const opacity = isChosen ? 1 : 0.7;
      cave.lights.push({ x: pos.x, y: pos.y, radius: 70, colour: 0xffe090, strength: isChosen ? 3.5 : 1.2 });
      k.drawPainted(RING, { pos, opacity, scale: isChosen ? 1.1 : 0.9, color: k.rgb(255, 216, 58) });
      k.drawPainted(RELIC_PICTURES[relic], { pos, opacity, scale: 2 });
      k.drawPainted(names.get(relic) ?? RING, { pos: pos.add(0, -28) });
    });
  });
}

export function addCore({ k, run, cave }: StageSet): void {
  const core = k.add([k.painted(CORE_BALL), k.pos(MIDDLE, 0), k.rotate(0), k.z(LAYER.buried)]);
  core.onUpdate(() => {
    core.pos.y = coreTop(run.state) + CORE_RADIUS - 10;
    if (!run.calm) core.angle = k.time() * 12;
    cave.lights.push({
      x: MIDDLE,
      y: core.pos.y,
      radius: 260,
      colour: 0xffb050,
      strength: 3 + Math.sin(k.time() * 3),
    });
  });
}
