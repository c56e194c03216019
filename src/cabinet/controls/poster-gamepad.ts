import { connectedPads } from '../../dom/gamepads.js';
import { promisedBy } from '../../dom/pad-layout.js';
import { windowOf } from '../../dom/window-of.js';

/** By their place in the standard mapping: A and Start press a button, and the pad moves among them. */
const STEPS: Record<number, number | undefined> = { 0: 0, 9: 0, 12: -1, 13: 1, 14: -1, 15: 1 };

let frame = 0;

function isInSight(button: Element): boolean {
  const { top, bottom } = button.getBoundingClientRect();
  return bottom > 0 && top < windowOf(button).innerHeight;
}

/** Lets a gamepad work the poster's buttons. It looks only while one of them has the focus and a pad is there. */
export function watchGamepad(root: ShadowRoot): void {
  // What is down at the first look is no fresh press.
  let wasDown = true;
  function poll(): void {
    cancelAnimationFrame(frame);
    const buttons = [...root.querySelectorAll<HTMLElement>('.poster button')];
    const at = buttons.findIndex((button) => button.matches(':focus'));
    const pads = connectedPads();
    if (at < 0 || !pads.length) return;
    frame = requestAnimationFrame(poll);
    const step = pads
      .flatMap((pad) =>
        promisedBy(pad).buttons.flatMap(({ pressed }, place) => (pressed ? (STEPS[place] ?? []) : [])),
      )
      .at(0);
    if (step !== undefined && !wasDown && isInSight(buttons[at])) {
      if (step) buttons.at((at + step) % buttons.length)?.focus({ preventScroll: true, focusVisible: true });
      else buttons[at].click();
    }
    wasDown = step !== undefined;
  }
  poll();
}
