import type { DeviceContext } from './device-context.js';

const BEGINNINGS = ['pointerdown', 'mousedown', 'touchstart'];
/** A touch stays with the element where it began. A mouse doesn't, and a drag that began outside must be able to end. */
const REST_OF_A_TOUCH = ['touchmove', 'touchend'];

/** Keeps a gesture that the game uses from a carousel, a drawer or anything else around it that follows drags. */
export function keepOwnGestures({ view, strays, mode, signal }: DeviceContext): void {
  let isOwn = false;
  function onGesture(event: Event): void {
    if (BEGINNINGS.includes(event.type))
      isOwn = mode() === 'game' || strays.lastWasStray || (event.target as Element).matches('input');
    if (isOwn) event.stopPropagation();
  }
  for (const type of [...BEGINNINGS, ...REST_OF_A_TOUCH])
    view.container.addEventListener(type, onGesture, { signal, passive: true });
}
