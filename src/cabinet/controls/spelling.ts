import type { PadControl } from '../../contract/controls.js';

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 ';

/** Lets a gamepad spell a name. Returns whether the control has a part in that. */
export function spell(field: HTMLInputElement, control: PadControl): boolean {
  const letters = [...field.value];
  const turnLast = (step: number): unknown => {
    const at = LETTERS.indexOf(letters.pop()?.toUpperCase() ?? '');
    return letters.push(LETTERS.at((at + step) % LETTERS.length) ?? '');
  };
  const edits: Partial<Record<PadControl, () => unknown>> = {
    x: () => letters.push(LETTERS[0]),
    y: () => letters.pop(),
    l: () => turnLast(-1),
    r: () => turnLast(1),
  };
  if (!edits[control]) return false;
  edits[control]();
  field.value = letters.join('');
  field.dispatchEvent(new InputEvent('input'));
  return true;
}
