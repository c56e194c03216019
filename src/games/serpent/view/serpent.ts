import type { GameObjRaw } from 'kaboom';
import type { Kaboom } from '../../../contract/kaboom.js';
import type { Sprite } from '../../../contract/sprite.js';
import type { Batch } from '../../../contract/swarm.js';
import type { End, SerpentState } from '../rules/state.js';
import { CHEVRON, JEWELS, SHADOW, TONGUE } from './art/serpent.js';
import { HALO } from './art/things.js';
import { LAYER } from './layers.js';
import type { Pose } from './pose.js';
import { Ribbon } from './ribbon.js';
import { vertebra } from './spine.js';

/** Each fan's axis, and its feathers' angles from that in radians: outermost first, so that the middle ones lie on top. */
const FANS = {
  head: { axis: Math.PI, offsets: [1.45, 1, 0.55] },
  tail: { axis: 0, offsets: [0.8, 0.4, 0] },
};
/** Past this length fins would only be a blur, and cost frames. */
const MAX_FINNED_CELLS = 300;

const point = vertebra();
const ribbon = new Ribbon();

function drawBody(batch: Batch, pose: Pose): void {
  const { spine, time, tint } = pose;
  ribbon.layAlong(spine);
  ribbon.draw(batch, () => SHADOW, { alpha: 0.35 }, 0.25);
  for (let cell = 1; cell < Math.min(spine.length - 1.4, MAX_FINNED_CELLS); cell++) {
    const { x, y, dx, dy } = spine.at(cell, point);
    const splay = 0.82 + 0.1 * Math.sin(time * 7 - cell * 0.9);
    const angle = Math.atan2(dy, dx);
    batch.sprite(pose.costumeAt(cell).fin, x, y, { angle: angle + splay, tint });
    batch.sprite(pose.costumeAt(cell).fin, x, y, { angle: angle - splay, tint });
  }
  ribbon.draw(batch, (cell) => pose.costumeAt(cell).hide, { tint }, 0);
}

/** An object that stays on one end and faces outward, for that end's parts to hang on. */
function addEnd(k: Kaboom, pose: Pose, end: () => End, z: number): GameObjRaw {
  const holder = k.add([k.pos(), k.rotate(0), k.z(z)]);
  holder.onUpdate(() => {
    const { x, y, angle } = pose.tipOf(end());
    holder.moveTo(x, y);
    holder.angle = k.rad2deg(angle);
  });
  return holder;
}

function addFan(
  k: Kaboom,
  holder: GameObjRaw,
  pose: Pose,
  end: End,
  shape: () => { spread: number; size: number },
): void {
  const { axis, offsets } = FANS[end];
  const plumes = (): Sprite[] => pose.costumeAt(end === 'head' ? 0 : pose.spine.length).plumes;
  offsets.forEach((offset, row) => {
    for (const side of offset ? [-1, 1] : [0]) {
      const feather = holder.add([k.painted(plumes()[row % 2]), k.rotate(0), k.scale(1), k.color()]);
      feather.onUpdate(() => {
        const { spread, size } = shape();
        const sway = 0.07 * Math.sin(pose.time * 5 + row * 1.3 + side);
        feather.picture = plumes()[row % 2];
        feather.angle = k.rad2deg(axis + side * offset * spread + sway);
        feather.scaleTo(size);
        feather.color = k.Color.fromHex(pose.tint);
      });
    }
  });
}

function addHead(k: Kaboom, state: SerpentState, pose: Pose): void {
  const leads = (): boolean => state.leader === 'head';
  const head = addEnd(k, pose, () => 'head', LAYER.head);
  addFan(k, head, pose, 'head', () =>
    leads()
      ? { spread: 1 + 0.2 * (pose.gulp + pose.flare), size: 1.05 + 0.25 * pose.flare }
      : { spread: 0.62, size: 0.95 },
  );

  const tongue = head.add([k.painted(TONGUE), k.scale(1)]);
  tongue.onUpdate(() => {
    const sinceFlick = pose.time % 1.7;
    tongue.hidden = !leads() || sinceFlick >= 0.35;
    tongue.scaleTo(0.5 + 0.5 * Math.sin(sinceFlick * 9), 1);
  });

  const face = head.add([k.painted(pose.costumeAt(0).awake), k.scale(1), k.color()]);
  face.onUpdate(() => {
    const { awake, asleep } = pose.costumeAt(0);
    const blinks = pose.time % 3.3 > 3.18;
    face.picture = leads() && !blinks ? awake : asleep;
    face.scaleTo(1 + 0.25 * pose.gulp);
    face.color = k.Color.fromHex(pose.tint);
  });
}

function addTail(k: Kaboom, state: SerpentState, pose: Pose): void {
  const leads = (): boolean => state.leader === 'tail';
  const tail = addEnd(k, pose, () => 'tail', LAYER.tail);
  // Leading, it spreads its feathers wide and short, so that they don't hide the cell ahead.
  addFan(k, tail, pose, 'tail', () =>
    leads() ? { spread: 2.1, size: 0.82 + 0.3 * pose.flare } : { spread: 0.75, size: 1 },
  );

  const jewel = tail.add([k.painted(JEWELS.asleep), k.scale(1), k.color()]);
  jewel.onUpdate(() => {
    jewel.picture = leads() ? JEWELS.awake : JEWELS.asleep;
    jewel.scaleTo(leads() ? 1.15 + 0.25 * pose.gulp : 0.72);
    jewel.color = k.Color.fromHex(pose.tint);
  });
}

export function addSerpent(k: Kaboom, state: SerpentState, pose: Pose): void {
  const leader = addEnd(k, pose, () => state.leader, LAYER.serpentLight);
  const light = leader.add([k.painted(HALO, { glow: true }), k.scale(1), k.color(), k.opacity(1)]);
  light.onUpdate(() => {
    light.scaleTo(1.5 + pose.flare);
    light.color = k.Color.fromHex(pose.costumeAt(0).glow);
    light.opacity = 0.4 + 0.4 * pose.flare;
  });
  k.add([k.swarm((batch) => drawBody(batch, pose)), k.z(LAYER.body)]);
  addTail(k, state, pose);
  addHead(k, state, pose);
}

/** Shows which way the serpent will go, while it waits for a steer. */
export function addChevron(k: Kaboom, state: SerpentState, pose: Pose): void {
  const leader = addEnd(k, pose, () => state.leader, LAYER.head);
  const chevron = leader.add([k.painted(CHEVRON), k.pos(), k.opacity(0.85)]);
  chevron.onUpdate(() => {
    chevron.hidden = state.moving;
    chevron.pos.x = 1.9 + 0.15 * Math.sin(k.time() * 5);
  });
}
