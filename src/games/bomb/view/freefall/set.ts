import type { GameObj } from 'kaboom';
import type { RunView } from '../../../../contract/cartridge.js';
import type { Kaboom } from '../../../../contract/kaboom.js';
import type { Sprite } from '../../../../contract/sprite.js';
import type { Vector } from '../../../../core/motion.js';
import type { Body, FreefallState } from '../../rules/freefall/state.js';
import type { CaveComp } from '../cave.js';
import type { Shaft } from '../shaft.js';

/** What every part of a scene is built from. */
export interface StageSet {
  k: Kaboom;
  run: RunView<FreefallState>;
  shaft: Shaft;
  cave: GameObj<CaveComp>;
  /** A gem, and gold. */
  treasures: Sprite[];
  /** Where a body shows at this moment. */
  placeOf: (body: Body) => Vector;
  isInView: (thing: Vector) => boolean;
}
