import type { DeviceContext } from './device-context.js';

/** Lets a click work a screen only if it began on that screen, and is no echo of one on the screen before. */
export function guardClicks({ view, strays, signal }: DeviceContext): void {
  const options = { signal, capture: true };
  const { container } = view;
  /** The press that the next click comes from. A screen reader's click may have none. Screens go by `view.screenCount`. */
  let press: { screen: number; isStray: boolean } | undefined;
  let clickedOn: number | undefined;

  container.addEventListener(
    'pointerdown',
    ({ pointerType: source, timeStamp: at, clientX: x, clientY: y, target }) => {
      // The bar's buttons stay where they are from one screen to the next, so a second press of one is meant.
      const isStray = !(target as Element).closest('.lasting') && strays.isStray({ source, at, x, y });
      press = { screen: view.screenCount, isStray };
    },
    options,
  );
  function refuseIfStray(event: MouseEvent): void {
    const { detail: clicks, type, target } = event;
    const isStale = !!press && (press.isStray || press.screen !== view.screenCount);
    const isEcho = clicks > 1 && clickedOn !== view.screenCount;
    if (type === 'click') press = undefined;
    // A key clicks with no pointer.
    if (!clicks || (target as Element).closest('.lasting')) return;
    if (isStale || isEcho) {
      event.preventDefault();
      event.stopPropagation();
    } else if (type === 'click') clickedOn = view.screenCount;
  }
  // A stray `mousedown` would focus the name, and so bring up a phone's keyboard.
  for (const type of ['mousedown', 'click'] as const)
    container.addEventListener(type, refuseIfStray, options);
}
