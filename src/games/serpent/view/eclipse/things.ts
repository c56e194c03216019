import type { GameObjRaw } from 'kaboom';
import type { Kaboom } from '../../../../contract/kaboom.js';
import type { Batch } from '../../../../contract/swarm.js';
import { actorsFor } from '../../../../kit/actors.js';
import { clamp, mix, overshoot, smooth } from '../../../../kit/motion.js';
import { CROUCH_TICKS, isDazed } from '../../rules/eclipse/jaguar.js';
import { type EclipseState, FOOD_OF, hasLanded, isFrozen, type Thing } from '../../rules/eclipse/state.js';
import { isHunting, isSpellbound } from '../../rules/eclipse/things.js';
import { otherEnd } from '../../rules/state.js';
import { HALO, RIPPLE, WARNING } from '../art/shared.js';
import { LAYER } from '../layers.js';
import type { Pose } from '../pose.js';
import { DAZED_JAGUAR, pictureOf, type Temper } from './art.js';
import type { Run } from './court.js';

const HOP_TICKS = 12;
const FALL_TICKS = 14;
const FADE_TICKS = 16;

const timeOf = ({ state, blend }: Run): number => state.clock + (state.held || !state.clock ? 0 : blend);

function temperOf(state: EclipseState, thing: Thing): Temper | undefined {
  if (thing.kind !== 'demon') return undefined;
  if (isFrozen(state)) return 'frozen';
  if (isHunting(state, thing)) return 'hunting';
  return isSpellbound(state, thing) ? 'afraid' : 'calm';
}

function addActor(k: Kaboom, parent: GameObjRaw, run: Run, thing: Thing): GameObjRaw {
  const { state, own } = run;
  const { kind } = thing;
  const actor = parent.add([k.painted(pictureOf(own, kind)), k.pos(), k.scale(1), k.rotate(0), k.opacity(1)]);
  const falls = kind === 'demon' || kind === 'flame' || kind === 'jaguar';
  actor.onUpdate(() => {
    const time = timeOf(run);
    const hop = smooth((time - thing.movedAt) / HOP_TICKS);
    const height = falls && thing.landsAt > 0 ? clamp((thing.landsAt - time) / FALL_TICKS) : 0;
    const sway = Math.sin(k.time() * 4 + thing.landsAt + thing.home.x);
    const isOtherFood = kind === FOOD_OF[otherEnd(state.leader)];
    const size = falls ? 1 + height : overshoot((time - thing.landsAt) / FADE_TICKS);
    actor.picture = isDazed(thing) ? DAZED_JAGUAR : pictureOf(own, kind, temperOf(state, thing));
    actor.moveTo(
      mix(thing.from.x, thing.x, hop),
      mix(thing.from.y, thing.y, hop) - hop * (1 - hop) - (run.calm ? 0 : 2 * height),
    );
    actor.scaleTo(size * (isOtherFood ? 0.75 : 1 + 0.04 * sway));
    actor.angle = kind === 'whirlwind' ? -300 * k.time() : 5 * sway;
    // It never fades from sight while it can still hurt.
    actor.opacity = (1 - height) * clamp(0.4 + (thing.leavesAt - time) / FADE_TICKS / 2);
  });
  return actor;
}

export function addThings(k: Kaboom, run: Run, pose: Pose): void {
  const { state } = run;
  function drawMarks(batch: Batch): void {
    const pulse = (k.time() * 1.2) % 1;
    for (const thing of state.things) {
      const { x, y, kind } = thing;
      if (!hasLanded(state, thing)) continue;
      if (kind !== FOOD_OF[state.leader])
        batch.sprite(HALO, x + 0.08, y + 0.3, { scale: 0.4, scaleY: 0.25, tint: 0x301020, alpha: 0.6 });
      else {
        batch.sprite(HALO, x, y, { scale: 0.8 });
        if (kind !== state.lastMeal)
          batch.sprite(RIPPLE, x, y, { scale: 0.3 + 0.5 * pulse, alpha: 1 - pulse });
      }
    }
  }
  /** Over the serpent: where things will land, and a red ring that closes on the head that the jaguar is after. */
  function drawWarnings(batch: Batch): void {
    for (const thing of state.things)
      if (!hasLanded(state, thing)) batch.sprite(WARNING, thing.x, thing.y, { scale: 0.9 });
    if (!state.pounceAt) return;
    const { x, y } = pose.tipOf(otherEnd(state.leader));
    const left = (state.pounceAt - timeOf(run)) / CROUCH_TICKS;
    batch.sprite(RIPPLE, x, y, { scale: 0.5 + left, tint: 0xff2818 });
    batch.sprite(WARNING, x, y, { scale: 1.5 });
  }
  const actorsAt = (z: number, belongs: (thing: Thing) => boolean): unknown =>
    k.add([
      actorsFor(
        () => state.things.filter(belongs),
        (parent, thing) => addActor(k, parent, run, thing),
      ),
      k.z(z),
    ]);
  k.add([k.swarm(drawMarks), k.z(LAYER.items)]);
  actorsAt(LAYER.obstacles, ({ kind }) => kind !== 'jaguar');
  actorsAt(LAYER.effects, ({ kind }) => kind === 'jaguar');
  k.add([k.swarm(drawWarnings), k.z(LAYER.effects)]);
}
