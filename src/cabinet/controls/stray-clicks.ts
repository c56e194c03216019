import type { DeviceContext } from './device-context.js';

/** Lets a click work a screen only if it began on that screen, and is no echo of one on the screen before. */
export function guardClicks({ view, strays, signal }: DeviceContext): void {
  const options = { signal, capture: true };
  const { container } = view;
  /** By `view.screenCount`. */
  let pressedOn: number | undefined;
  let clickedOn: number | undefined;

  container.addEventListener(
    'pointerdown',
    ({ pointerType: source, timeStamp: at, clientX: x, clientY: y, target }) => {
      // The bar's buttons stay where they are from one screen to the next, so a second press of one is meant.
      const isStray = !(target as Element).closest('.lasting') && strays.isStray({ source, at, x, y });
      pressedOn = isStray ? undefined : view.screenCount;
    },
    options,
  );
  function refuseIfStray(event: MouseEvent): void {
    const { detail: clicks, type, target } = event;
    // Keys and assistive technology click with no pointer.
    if (!clicks || (target as Element).closest('.lasting')) return;
    const isEcho = clicks > 1 && clickedOn !== view.screenCount;
    if (pressedOn === view.screenCount && !isEcho) {
      if (type === 'click') clickedOn = view.screenCount;
    } else {
      event.preventDefault();
      event.stopPropagation();
    }
  }
  // A stray `mousedown` would focus the name, and so bring up a phone's keyboard.
  for (const type of ['mousedown', 'click'] as const)
    container.addEventListener(type, refuseIfStray, options);
}
