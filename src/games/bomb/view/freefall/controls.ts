import type { Cartridge } from '../../../../contract/cartridge.js';
import type { ControlScheme } from '../../../../contract/controls.js';
import { bindings } from '../../../../kit/bindings.js';
import { clamp } from '../../../../kit/motion.js';
import { bombBelow, needsDive } from '../../rules/freefall/miner.js';
import { WIDTH } from '../../rules/freefall/rock.js';
import { type FreefallState, JUMP, LEFT, RIGHT } from '../../rules/freefall/state.js';

/** The game's pixels that the miner moves for each CSS pixel of a drag. */
const DRAG_GAIN = 0.62;
const MOST_OWED = WIDTH / 3;
/** Less than this is a trembling thumb, which the replay has no need of. */
const SLACK = 3;
const COASTING_TICKS = 2.3;
const TAP = { px: 10, ticks: 16 };
/** A thumb that comes down this far in one tick has flicked. */
const FLICK_PX = 9;

export const controls: ControlScheme = {
  mode: 'hold',
  held: [[LEFT, RIGHT]],
  keys: bindings(
    [LEFT, 'ArrowLeft KeyA'],
    [RIGHT, 'ArrowRight KeyD'],
    [JUMP, 'ArrowUp KeyW Space ArrowDown KeyS'],
  ),
  gamepad: bindings(
    [LEFT, 'padLeft leftStickLeft'],
    [RIGHT, 'padRight leftStickRight'],
    [JUMP, 'a b padUp padDown'],
  ),
  buttons: [],
  keyHelp: [
    [['ArrowLeft', 'ArrowRight', 'KeyA', 'KeyD'], 'roll'],
    [['ArrowUp', 'ArrowDown', 'KeyW', 'KeyS', 'Space'], 'jump'],
  ],
};

/** The miner goes as far sideways as the thumb has, wherever that is. A tap, a flick or a second finger jumps or dives. */
export const pointing: NonNullable<Cartridge<FreefallState>['pointing']> = (state) => {
  const { miner } = state;
  let owed = 0;
  let last: { x: number; y: number } | undefined;
  return (fingers) => {
    const finger = fingers.at(0);
    let jumps = fingers.length > 1;
    if (finger) {
      const { x, y, fromX, fromY, ticks, isLifted } = finger;
      const before = last ?? { x: fromX, y: fromY };
      const dragged = (x - before.x) * DRAG_GAIN;
      // Turning back answers at once, unless both moves are as small as a tremble.
      owed = dragged * owed < -2 * SLACK ** 2 ? dragged : owed + dragged;
      jumps ||= Math.abs(y - before.y) > Math.max(FLICK_PX, 2 * Math.abs(x - before.x));
      // A thumb that only brushes the glass mustn't dive into rock.
      if (miner.grounded || bombBelow(state) || needsDive(state))
        jumps ||= isLifted && ticks < TAP.ticks && Math.hypot(x - fromX, y - fromY) < TAP.px;
      last = isLifted ? undefined : { x, y };
    } else {
      last = undefined;
    }
    const ahead = owed - miner.vx * COASTING_TICKS;
    const way = Math.abs(ahead) > SLACK && ahead * owed > 0 ? Math.sign(ahead) : 0;
    owed = clamp(owed - (way || finger ? miner.vx : owed), -MOST_OWED, MOST_OWED);
    return (way < 0 ? LEFT : way > 0 ? RIGHT : 0) | (jumps ? JUMP : 0);
  };
};
