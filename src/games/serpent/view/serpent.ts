import type { Kaboom } from '../../../contract/kaboom.js';
import type { Sprite } from '../../../contract/sprite.js';
import type { Batch } from '../../../contract/swarm.js';
import { approach, clamp } from '../../../kit/motion.js';
import type { End, Serpent } from '../rules/state.js';
import { type Head, SHADOW, TONGUE } from './art/serpent.js';
import { HALO } from './art/shared.js';
import { LAYER } from './layers.js';
import type { Pose } from './pose.js';
import { Ribbon } from './ribbon.js';

/** How a mode dresses its serpent. */
export interface Costume {
  /** A multiple of its usual thickness. */
  girth: number;
  /** By the distance from the head. */
  hideAt(cell: number): Sprite;
  headAt(end: End): Head;
}

const ribbon = new Ribbon();

/** The end that leads is awake, with its crest spread. The other sleeps. */
function addHead(k: Kaboom, state: Serpent, pose: Pose, { girth, headAt }: Costume, end: End): void {
  const head = k.add([k.pos(), k.rotate(0), k.scale(1), k.z(LAYER.head)]);
  const light = head.add([k.painted(HALO, { glow: true }), k.scale(1), k.opacity(0)]);
  const crest = head.add([k.painted(headAt(end).crest), k.scale(1), k.color()]);
  const tongue = head.add([k.painted(TONGUE), k.scale(1)]);
  const face = head.add([k.painted(headAt(end).awake), k.color()]);
  let waking = Number(state.leader === end);
  head.onUpdate(() => {
    const { time, gulp, flare } = pose;
    const { x, y, angle } = pose.tipOf(end);
    const pictures = headAt(end);
    const leads = state.leader === end;
    const sinceFlick = gulp ? 0.3 * (1 - gulp) : time % 1.7;
    waking = approach(waking, Number(leads), 16, k.dt());
    head.moveTo(x, y);
    head.angle = k.rad2deg(angle);
    head.scaleTo(girth * (0.76 + waking * (0.24 + 0.15 * (gulp + flare))));
    light.opacity = waking * (0.25 + 0.6 * flare);
    crest.picture = pictures.crest;
    crest.scaleTo(0.72 + waking * (0.14 + 0.03 * Math.sin(time * 6)));
    tongue.hidden = !leads || sinceFlick >= 0.35;
    tongue.scaleTo(0.5 + 0.5 * Math.sin(sinceFlick * 9), 1);
    face.picture = leads && time % 3.3 < 3.18 ? pictures.awake : pictures.asleep;
    face.color = crest.color = k.Color.fromHex(pose.tint);
  });
}

export function addSerpent(k: Kaboom, state: Serpent, pose: Pose, costume: Costume): void {
  function drawBody(batch: Batch): void {
    ribbon.layAlong(
      pose.spine,
      (cell) => costume.girth * (1 + 0.3 * clamp(1 - Math.abs(cell - pose.bulge) / 2)),
    );
    ribbon.draw(batch, () => SHADOW, { alpha: 0.35 }, 0.2);
    ribbon.draw(batch, costume.hideAt, { tint: pose.tint }, 0);
  }
  k.add([k.swarm(drawBody), k.z(LAYER.body)]);
  addHead(k, state, pose, costume, 'tail');
  addHead(k, state, pose, costume, 'head');
}
