import type { RunView } from '../../../contract/cartridge.js';
import type { Kaboom } from '../../../contract/kaboom.js';
import type { Mood, OwnPicture } from '../../../contract/own-art.js';
import type { Sprite } from '../../../contract/sprite.js';
import type { Batch } from '../../../contract/swarm.js';
import type { RunState } from '../../../core/rules.js';
import { approach, clamp } from '../../../kit/motion.js';
import type { End, Serpent } from '../rules/state.js';
import { RIMS } from './art/palette.js';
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

type Run = RunView<RunState<{ type: string }> & Serpent>;

const HERO_CELLS = 1.75;
/** By the cues of both modes. */
const MOODS: Record<string, Mood> = {
  ate: 'happy',
  offered: 'thrilled',
  struck: 'hurt',
  bit: 'hurt',
  crashed: 'hurt',
  hurt: 'hurt',
  mauled: 'hurt',
  eclipsed: 'hurt',
};

const ribbon = new Ribbon();

function ownFaceOf(k: Kaboom, run: Run, hero: OwnPicture, end: End): () => Sprite {
  const awake = hero.reacting(k, run, MOODS, HERO_CELLS, { rim: RIMS[end] });
  const asleep = hero.sprite(HERO_CELLS, { rim: RIMS[end], mood: 'asleep' });
  return () => (run.state.leader === end || run.state.outcome ? awake() : asleep);
}

/** The end that leads is awake, with its crest spread. The other sleeps. */
function addHead(k: Kaboom, run: Run, pose: Pose, { girth, headAt }: Costume, end: End): void {
  const { state } = run;
  const ownFace = run.own.hero && ownFaceOf(k, run, run.own.hero, end);
  const head = k.add([k.pos(), k.rotate(0), k.scale(1), k.z(LAYER.head)]);
  const light = head.add([k.painted(HALO, { glow: true }), k.scale(1), k.opacity(0)]);
  const crest = head.add([k.painted(headAt(end).crest), k.scale(1), k.color()]);
  const tongue = head.add([k.painted(TONGUE), k.scale(1)]);
  const face = head.add([k.painted(headAt(end).awake), k.rotate(0), k.color()]);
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
    tongue.hidden = !!ownFace || !leads || sinceFlick >= 0.35;
    tongue.scaleTo(0.5 + 0.5 * Math.sin(sinceFlick * 9), 1);
    face.picture = ownFace?.() ?? (leads && time % 3.3 < 3.18 ? pictures.awake : pictures.asleep);
    // A host's picture stays upright, and the crest behind it shows the way.
    if (ownFace) face.angle = -head.angle;
    face.color = crest.color = k.Color.fromHex(pose.tint);
  });
}

export function addSerpent(k: Kaboom, run: Run, pose: Pose, costume: Costume): void {
  function drawBody(batch: Batch): void {
    ribbon.layAlong(
      pose.spine,
      (cell) => costume.girth * (1 + 0.3 * clamp(1 - Math.abs(cell - pose.bulge) / 2)),
    );
    ribbon.draw(batch, () => SHADOW, { alpha: 0.35 }, 0.2);
    ribbon.draw(batch, costume.hideAt, { tint: pose.tint }, 0);
  }
  k.add([k.swarm(drawBody), k.z(LAYER.body)]);
  addHead(k, run, pose, costume, 'tail');
  addHead(k, run, pose, costume, 'head');
}
