import type { RunView } from '../../../../contract/cartridge.js';
import type { Kaboom } from '../../../../contract/kaboom.js';
import { clamp, mix } from '../../../../kit/motion.js';
import { isSolid, layerAt, WIDTH } from '../../rules/freefall/rock.js';
import type { Body, FreefallState } from '../../rules/freefall/state.js';
import { addCave } from '../cave.js';
import { Shaft } from '../shaft.js';
import { treasuresOf } from './art.js';
import { addBombs } from './bombs.js';
import { addBuried, addCore, addRelics } from './buried.js';
import { addCoach } from './coach.js';
import { addCreatures } from './creatures.js';
import { addEffects } from './effects.js';
import { addGrinder, addSpouts } from './hazards.js';
import { addMiner } from './miner.js';
import { addChain, addGauge } from './readouts.js';
import type { StageSet } from './set.js';

/** A low window shows fewer rows, so that the shaft stays wide. After the end, only the miner matters. */
const ROWS = { least: 150, most: 204, ended: 90 };
/** At most this many of them lie above the view's row, which is enough to show the grinder's face. */
const ROWS_ABOVE = 120;

/** A unit is one of the game's pixels. */
export function scenes(k: Kaboom, run: RunView<FreefallState>): void {
  const { state } = run;
  const isShort = state.outcome && k.height() < 2 * ROWS.least;
  const shaft = new Shaft(k, WIDTH, isShort ? ROWS.ended : clamp(k.height() / 2, ROWS.least, ROWS.most));
  const placeOf = ({ x, y, lastX, lastY }: Body): ReturnType<StageSet['placeOf']> =>
    state.outcome ? { x, y } : { x: mix(lastX, x, run.blend), y: mix(lastY, y, run.blend) };
  const aim = (): void =>
    shaft.aim(placeOf(isShort ? state.miner : state.view).y - Math.min(ROWS_ABOVE, shaft.height * 0.44));

  function setTheShaft(): StageSet {
    aim();
    k.onUpdate(aim);
    const cave = addCave(
      k,
      shaft,
      {
        width: WIDTH,
        surface: 0,
        stratumAt: layerAt,
        isSolid: (x, y) => isSolid(state.rock, x, y),
      },
      run.own,
    );
    const set: StageSet = {
      k,
      run,
      shaft,
      cave,
      treasures: treasuresOf(run.own),
      placeOf,
      isInView: ({ y }) => y > shaft.top - 40 && y < shaft.top + shaft.height + 40,
    };
    for (const add of [
      addBuried,
      addCore,
      addRelics,
      addSpouts,
      addBombs,
      addCreatures,
      addMiner,
      addGrinder,
      addEffects,
    ])
      add(set);
    return set;
  }

  k.scene('play', () => {
    const set = setTheShaft();
    for (const add of [addChain, addGauge, addCoach]) add(set);
  });
  k.scene('won', setTheShaft);
  k.scene('over', setTheShaft);
}
