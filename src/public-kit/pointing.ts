import { SWIPE_PX } from '../cabinet/controls/touch.js';
import type { Cartridge } from '../contract/cartridge.js';
import type { Finger } from '../contract/controls.js';
import type { FullControl } from './controls.js';
import type { GameDefinition } from './definition.js';
import { fieldOf, fingerOn } from './field.js';

const isTap = ({ isLifted, x, y, fromX, fromY }: Finger): boolean =>
  isLifted && Math.hypot(x - fromX, y - fromY) < SWIPE_PX;

/** Turns fingers on the field into input: by the game's own `pointing`, and else by its control that is the whole field. */
export function pointingOf(definition: GameDefinition, controls: FullControl[]): Cartridge['pointing'] {
  const wholeField = controls.find(({ touch }) => touch === 'field');
  if (!wholeField && !definition.pointing) return undefined;
  const field = fieldOf(definition);
  const hasSwipes = controls.some(({ touch }) => touch === 'swipe');
  const presses = (finger: Finger): boolean =>
    hasSwipes ? isTap(finger) : definition.inputMode !== 'press' || finger.ticks === 0;
  return (state) => (fingers) => {
    const onField = fingers.map((finger) => fingerOn(field, finger));
    return (
      definition.pointing?.(onField, state) || (wholeField && fingers.some(presses) ? wholeField.input : 0)
    );
  };
}
