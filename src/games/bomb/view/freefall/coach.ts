import { smooth } from '../../../../kit/motion.js';
import { nextBomb } from '../../rules/freefall/bot.js';
import { LESSON, needsDive } from '../../rules/freefall/miner.js';
import { canBeStomped } from '../../rules/freefall/state.js';
import { label } from '../art/pixels.js';
import { LAYER } from '../layers.js';
import { CHEVRON, FINGER, KEY, RING } from './art.js';
import type { StageSet } from './set.js';

/** A player with such a best score, or this many stomps, needs no more showing. */
const KNOWS_HOW = { best: 2000, stomps: 20 };
const OVER_BOMB = 12;

type Move = 'Left' | 'Right' | 'Up' | 'Down';

/** A ghost finger or key shows the move that is wanted now. */
export function addCoach({ k, run, placeOf }: StageSet): void {
  const { state } = run;
  const { miner } = state;
  const legends = Object.fromEntries(
    ['Left', 'Right', 'Up', 'Down'].map((move) => [move, label(run.say(`{Arrow${move}}`), 9)]),
  );

  function wantedMove(): Move | undefined {
    const bomb = nextBomb(state);
    if (!bomb || !canBeStomped(bomb)) return undefined;
    if (needsDive(state) && !miner.grounded) return 'Down';
    if (state.stomps > LESSON.stomps && !miner.grounded) return undefined;
    const away = bomb.x - miner.x;
    if (Math.abs(away) > OVER_BOMB * (miner.grounded ? 2 : 1)) return away < 0 ? 'Left' : 'Right';
    return miner.grounded ? 'Up' : undefined;
  }

  k.add([k.z(LAYER.labels)]).onDraw(() => {
    const move = run.device && run.best < KNOWS_HOW.best && state.stomps < KNOWS_HOW.stomps && wantedMove();
    if (!move) return;
    const { x, y } = placeOf(miner);
    const beat = (k.time() * 1.4) % 1;
    const way = move === 'Left' ? -1 : move === 'Right' ? 1 : 0;
    const beside = k.vec2(x + (way || (x < 40 ? 1 : -1)) * 22, y - 16);
    if (run.device === 'touch') {
      // Above the miner, a tap would be hidden by the banner that asks for a dive.
      const pos = way ? k.vec2(x + way * smooth(beat * 1.3) * 30, y - 60) : beside;
      if (way) k.drawPainted(CHEVRON, { pos: pos.add(way * 18, 6), scale: 2, angle: -90 * way });
      else k.drawPainted(RING, { pos, scale: beat * 0.7, opacity: 1 - beat });
      k.drawPainted(FINGER, { pos: pos.add(4, way || beat < 0.4 ? 9 : 13), scale: 2, opacity: 0.9 });
      return;
    }
    const pos = beside.add(0, beat < 0.5 ? 0 : 1.5);
    k.drawPainted(KEY, { pos });
    k.drawPainted(legends[move], { pos: pos.add(0, -1) });
  });
}
