import { connectedPads } from '../dom/gamepads.js';

/** A and Start, in the standard mapping. */
const CONFIRM_BUTTONS = [0, 9];

let frame = 0;
let button: HTMLElement | undefined;
let wasDown = true;

function poll(): void {
  cancelAnimationFrame(frame);
  const pads = connectedPads();
  if (!pads.length) return;
  const down = pads.some(({ buttons }) => CONFIRM_BUTTONS.some((at) => buttons[at]?.pressed));
  frame = requestAnimationFrame(poll);
  if (down && !wasDown) button?.click();
  wasDown = down;
}

/** Lets a gamepad press the poster's button. It looks only while the button has the focus and a pad is there. */
export function watchGamepad({ target }: FocusEvent): void {
  button = target as HTMLElement;
  wasDown = true;
  addEventListener('gamepadconnected', poll);
  poll();
}

/** Call it when a button may have lost the focus. One that is removed gets no `blur` event in some browsers. */
export function releaseGamepad(): void {
  if (button?.matches(':focus')) return;
  button = undefined;
  cancelAnimationFrame(frame);
  removeEventListener('gamepadconnected', poll);
}
