import type { DeviceContext } from './device-context.js';

export const SWIPE_PX = 16;
const THUMB_RADIUS_PX = 14;

/** Each finger is followed by itself, so several work at once. */
export function listenToTouch(context: DeviceContext): void {
  const { view, signal, used } = context;
  const noteDevice = (event: PointerEvent): unknown => event.pointerType === 'touch' && used('touch');
  // On release, since showing the touch controls moves what is under the finger.
  view.container.addEventListener('pointerup', noteDevice, { signal });
  listenToSwipes(context);
  listenToButtons(context);
  // A second finger makes no click, and the first may be on a control that it can't let go of.
  view.container.addEventListener(
    'pointerup',
    ({ pointerType, isPrimary, target }) => {
      if (pointerType === 'touch' && !isPrimary)
        (target as Element).closest<HTMLElement>('.lasting')?.click();
    },
    { signal },
  );
}

/** Lights the touch controls that have been switched on. */
export function showHeldButtons(container: HTMLElement, switchedOn: number): void {
  for (const button of container.querySelectorAll<HTMLElement>('[data-input]'))
    button.classList.toggle('on', !!(Number(button.dataset.input) & switchedOn));
}

function onPointerEnd(target: HTMLElement, signal: AbortSignal, end: (event: PointerEvent) => void): void {
  target.addEventListener('pointerup', end, { signal });
  target.addEventListener('pointercancel', end, { signal });
}

/** A finger that stays down and changes direction swipes again. */
function listenToSwipes({ scheme: { swipes }, input, view: { field }, signal, mode }: DeviceContext): void {
  if (!swipes) return;
  const fingers = new Map<number, { x: number; y: number; direction: number }>();
  field.addEventListener(
    'pointerdown',
    ({ pointerId, pointerType, clientX: x, clientY: y }) => {
      if (mode() === 'game' && pointerType !== 'mouse') fingers.set(pointerId, { x, y, direction: -1 });
    },
    { signal },
  );
  field.addEventListener(
    'pointermove',
    ({ pointerId, clientX: x, clientY: y }) => {
      const finger = fingers.get(pointerId);
      if (!finger || mode() !== 'game') return;
      const across = x - finger.x;
      const down = y - finger.y;
      if (Math.hypot(across, down) < SWIPE_PX) return;
      const direction = Math.abs(across) > Math.abs(down) ? (across > 0 ? 1 : 3) : down > 0 ? 2 : 0;
      if (direction !== finger.direction) input.tap(swipes[direction]);
      fingers.set(pointerId, { x, y, direction });
    },
    { signal },
  );
  onPointerEnd(field, signal, ({ pointerId }) => fingers.delete(pointerId));
}

/** A thumb may slide from one button to the next without lifting. */
function listenToButtons({ input, view: { container }, signal, mode }: DeviceContext): void {
  const fingers = new Map<number, HTMLElement[]>();
  const root = container.getRootNode() as ShadowRoot;
  const buttonOf = (target: EventTarget | null): HTMLElement | null =>
    (target as Element | null)?.closest<HTMLElement>('[data-input]') ?? null;

  function buttonsUnder({ clientX, clientY }: PointerEvent): HTMLElement[] {
    const [middle, ...edges] = [0, -1, 1].map((side) =>
      buttonOf(root.elementFromPoint(clientX + side * THUMB_RADIUS_PX, clientY)),
    );
    const chord = edges.filter((button): button is HTMLElement => button?.dataset.chords !== undefined);
    return chord.length === 2 ? chord : middle ? [middle] : [];
  }

  function moveFinger(id: number, buttons: HTMLElement[]): void {
    for (const button of fingers.get(id) ?? []) button.classList.remove('held');
    fingers.set(id, buttons);
    for (const button of buttons) button.classList.add('held');
    const bits = buttons.reduce((sum, button) => sum | Number(button.dataset.input), 0);
    if (bits && mode() === 'game') input.press(`finger${id}`, bits);
    else input.release(`finger${id}`);
  }

  container.addEventListener(
    'pointerdown',
    (event) => {
      const buttons = buttonsUnder(event);
      if (!buttons.length) return;
      buttons[0].setPointerCapture(event.pointerId);
      moveFinger(event.pointerId, buttons);
    },
    { signal },
  );
  container.addEventListener(
    'pointermove',
    (event) => {
      // A thumb that drifts off its button keeps it until it reaches another.
      const buttons = fingers.has(event.pointerId) ? buttonsUnder(event) : [];
      if (buttons.length) moveFinger(event.pointerId, buttons);
    },
    { signal },
  );
  onPointerEnd(container, signal, ({ pointerId }) => {
    moveFinger(pointerId, []);
    fingers.delete(pointerId);
  });
  // Assistive technology clicks without any pointer.
  container.addEventListener(
    'click',
    ({ target, detail }) => {
      const button = buttonOf(target);
      if (button && detail === 0 && mode() === 'game') input.tap(Number(button.dataset.input));
    },
    { signal },
  );
  // A long press would open a menu over the run.
  container.addEventListener(
    'contextmenu',
    (event) => {
      if (mode() === 'game' && (event as PointerEvent).pointerType === 'touch') event.preventDefault();
    },
    { signal },
  );
}
