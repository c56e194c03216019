import type { Kaboom } from '../../../../contract/kaboom.js';
import { rules } from '../../rules/eclipse/rules.js';
import { MIDDLE, SIZE } from '../../rules/eclipse/state.js';
import { MOON_SKIN, SKINS, SUN_SKIN } from '../art/palette.js';
import { headOf, hide, MOON_HEAD } from '../art/serpent.js';
import { Pose } from '../pose.js';
import { addSerpent, type Costume } from '../serpent.js';
import { addSunrise } from '../sunrise.js';
import { floorOf, SKY_CELLS, WALL_CELLS } from './art.js';
import { addCourt, type Run } from './court.js';
import { addEffects } from './effects.js';
import { addGuide } from './guide.js';
import { addSky } from './sky.js';
import { addThings } from './things.js';

const VIEW_CELLS = SIZE + 2 * WALL_CELLS + 0.2;
const SUN_HEAD = headOf(SUN_SKIN);

/** Each medal that the player has won gives the serpent a new skin. Its jewels are gold at one end and silver at the other. */
function costumeFor({ best }: Run, { spine }: Pose): Costume {
  const skin = SKINS[rules.medals?.filter((score) => best >= score).length ?? 0];
  const [golden, silvery] = [hide(skin, SUN_SKIN), hide(skin, MOON_SKIN)];
  return {
    girth: 0.9,
    hideAt: (cell) => (2 * cell + 1 < spine.length ? golden : silvery),
    headAt: (end) => (end === 'head' ? SUN_HEAD : MOON_HEAD),
  };
}

/** A unit is a cell, and the origin is the middle of the top left one. The whole court is always in view. */
export function scenes(k: Kaboom, run: Run): void {
  const { state } = run;
  const floor = floorOf(run.own);
  const pose = new Pose(run);
  const costume = costumeFor(run, pose);

  function setTheCourt(): void {
    k.camScale(k.vec2(Math.min(k.width() / VIEW_CELLS, k.height() / (VIEW_CELLS + SKY_CELLS))));
    k.camPos(MIDDLE, MIDDLE - SKY_CELLS / 2);
    k.onUpdate(() => pose.update(k.time(), state.held > 0));
    addCourt(k, run, floor);
    addSky(k, run);
    addSerpent(k, run, pose, costume);
    addEffects(k, run, pose);
  }

  k.scene('play', () => {
    setTheCourt();
    addThings(k, run, pose);
    addGuide(k, run, pose);
  });

  k.scene('over', () => {
    setTheCourt();
    addThings(k, run, pose);
  });

  k.scene('won', () => {
    setTheCourt();
    addSunrise(k, run, { x: MIDDLE, y: MIDDLE }, SIZE / 2 + 0.5, pose.spine);
  });
}
