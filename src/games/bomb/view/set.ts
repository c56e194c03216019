import type { GameObj, Vec2 } from 'kaboom';
import type { RunView } from '../../../contract/cartridge.js';
import type { Kaboom } from '../../../contract/kaboom.js';
import type { Ball } from '../rules/ball.js';
import type { BombState } from '../rules/state.js';
import type { CaveComp } from './cave.js';
import type { Shaft } from './shaft.js';

/** What every part of a scene is built from. */
export interface StageSet {
  k: Kaboom;
  run: RunView<BombState>;
  shaft: Shaft;
  cave: GameObj<CaveComp>;
  /** Where a ball shows at this moment. */
  placeOf: (ball: Ball) => Vec2;
}
