import type { Kaboom } from '../../../contract/kaboom.js';
import type { SerpentState } from '../rules/state.js';
import { MOON_SKIN, SKINS, SUN_SKIN } from './art/palette.js';
import { headOf, hide, MOON_HEAD } from './art/serpent.js';
import { progress } from './progress.js';
import type { Costume } from './serpent.js';

/** The shares of the goal at which the skin changes. With the default goal the last two are the speed-ups. */
const SKIN_AT = [0.35, 0.7, 0.9];
const MOULT_CELLS_PER_SECOND = 30;
/** Classic's cells are small on the screen, so its serpent overfills them. */
const GIRTH = 1.25;
const OUTFITS = SKINS.map((skin, at) => ({
  hide: hide(skin, at < SKIN_AT.length ? SUN_SKIN : MOON_SKIN),
  head: headOf(skin),
}));

/** Classic's serpent wears the skin that its score has earned. A new one spreads down the body. */
export function moulting(k: Kaboom, state: SerpentState): Costume {
  const earned = (): number => SKIN_AT.filter((share) => progress(state) >= share).length;
  let skin = { now: earned(), before: 0, since: -Infinity };
  let moultedCells = Infinity;
  k.onUpdate(() => {
    if (earned() !== skin.now) skin = { now: earned(), before: skin.now, since: k.time() };
    moultedCells = (k.time() - skin.since) * MOULT_CELLS_PER_SECOND;
  });
  return {
    girth: GIRTH,
    hideAt: (cell) => OUTFITS[cell < moultedCells ? skin.now : skin.before].hide,
    headAt: (end) => (end === 'head' ? OUTFITS[skin.now].head : MOON_HEAD),
  };
}
