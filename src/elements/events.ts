import type { GameEventDetails, GameEvents } from '../contract/events.js';

/**
 * Holds events back until a change is whole. So a listener may call any method, and finds nothing half done,
 * and events arrive in the order that things happened.
 */
export class EventQueue implements GameEvents {
  readonly #target: EventTarget;
  readonly #game: string;
  readonly #waiting: [type: string, detail: object][] = [];
  #held = false;

  constructor(target: EventTarget, game: string) {
    this.#target = target;
    this.#game = game;
  }

  emit<Type extends keyof GameEventDetails>(type: Type, detail: GameEventDetails[Type]): void {
    this.hold(() => this.#waiting.push([type, detail]));
  }

  hold(change: () => void): void {
    if (this.#held) return change();
    this.#held = true;
    try {
      change();
    } finally {
      for (let next; (next = this.#waiting.shift());) this.#dispatch(...next);
      this.#held = false;
    }
  }

  /** Asks the page whether a run may begin. */
  request(): boolean {
    return this.#dispatch('game-request', {}, true);
  }

  #dispatch(type: string, more: object, cancelable = false): boolean {
    const detail = { game: this.#game, ...more };
    return this.#target.dispatchEvent(
      new CustomEvent(type, { bubbles: true, composed: true, cancelable, detail }),
    );
  }
}
