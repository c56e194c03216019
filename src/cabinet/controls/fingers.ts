import type { Finger } from '../../contract/controls.js';

type Tracked = { -readonly [Key in keyof Finger]: Finger[Key] };

/** The fingers, pens and mouse that are down on the playfield during a person's run. */
export class Fingers {
  /** Where the mouse is, with or without a button down. */
  hover: Pick<Finger, 'x' | 'y'> | null = null;
  readonly #down = new Map<number, Tracked>();

  constructor(field: HTMLElement, signal: AbortSignal, isPlaying: () => boolean) {
    const onPointer = ({
      type,
      pointerId,
      pointerType,
      offsetX: x,
      offsetY: y,
      button,
    }: PointerEvent): void => {
      if (type === 'pointerdown' && isPlaying() && !button) {
        const { clientWidth: width, clientHeight: height } = field;
        const isMouse = pointerType === 'mouse';
        this.#down.set(pointerId, {
          x,
          y,
          fromX: x,
          fromY: y,
          width,
          height,
          ticks: 0,
          isLifted: false,
          isMouse,
        });
        field.setPointerCapture(pointerId);
      }
      if (pointerType === 'mouse') this.hover = { x, y };
      const finger = this.#down.get(pointerId);
      if (type === 'pointercancel') this.#down.delete(pointerId);
      else if (finger && !finger.isLifted) Object.assign(finger, { x, y, isLifted: type === 'pointerup' });
    };
    for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'] as const)
      field.addEventListener(type, onPointer, { signal });
    for (const type of ['pointerleave', 'keydown'])
      field.addEventListener(type, () => (this.hover = null), { signal });
  }

  get all(): Finger[] {
    return [...this.#down.values()];
  }

  /** A tick has seen them, so those that were lifted go. */
  age(): void {
    for (const [id, finger] of this.#down) {
      finger.ticks++;
      if (finger.isLifted) this.#down.delete(id);
    }
  }

  clear(): void {
    this.#down.clear();
  }
}
