import { isButton, isTextField } from '../../dom/controls.js';

/** Moves the focus among a screen's controls, for the arrow keys and for a gamepad. */
export class ScreenFocus {
  readonly #root: ShadowRoot;
  readonly #container: HTMLElement;

  constructor(root: ShadowRoot, container: HTMLElement) {
    this.#root = root;
    this.#container = container;
  }

  /** The field for a name, while it has the focus. */
  get name(): HTMLInputElement | undefined {
    const focused = this.#root.activeElement;
    return focused?.matches('[part=name]') ? (focused as HTMLInputElement) : undefined;
  }

  move(step: 1 | -1): void {
    const all = this.#container.querySelectorAll<HTMLElement>('.screen :is(button, input), .tool');
    const controls = [...all].filter((control) => control.offsetWidth);
    const at = controls.indexOf(this.#root.activeElement as HTMLElement);
    const next =
      at < 0 ? (this.#find('.primary') ?? controls[0]) : controls.at((at + step) % controls.length);
    next?.focus({ focusVisible: true });
  }

  /** Selects what the name's field holds, so that typing replaces it. Returns whether there is one. */
  moveToName(): boolean {
    const name = this.#find('[part=name]') as HTMLInputElement | null;
    name?.focus({ preventScroll: true });
    name?.select();
    return !!name;
  }

  press(): void {
    const focused = this.#root.activeElement as HTMLElement | null;
    if (isTextField(focused)) this.move(1);
    else (isButton(focused) ? focused : this.#find('.primary, [part~=pause]'))?.click();
  }

  #find(selector: string): HTMLElement | null {
    return this.#container.querySelector(selector);
  }
}
