import type { Host } from '../contract/host.js';
import { resolveSeed } from '../core/seed.js';
import { adoptStyles } from '../dom/adopt-styles.js';
import type { CabinetParts, Deck } from './deck.js';
import { demoStyles } from './demo-styles.js';
import type { Floor } from './floor.js';

/** Each demo needs a WebGL context and a share of every frame. */
const MAX_RUNNING = 6;

const running = new Set<Demos>();
const waiting = new Set<Demos>();

/**
 * The bot's runs in one cabinet. The demos of a page run only while they are seen and nobody is playing, and take
 * turns if they are many. This file loads only on a page that has one.
 */
export class Demos {
  readonly #parts: CabinetParts;
  readonly #deck: Deck;
  readonly #floor: Floor;

  constructor(parts: CabinetParts, deck: Deck, floor: Floor) {
    this.#parts = parts;
    this.#deck = deck;
    this.#floor = floor;
    adoptStyles(parts.host, demoStyles);
    floor.onChange = Demos.#refreshOthers;
  }

  get hasTurn(): boolean {
    return running.has(this);
  }

  loadNext(): void {
    const { host, newRun, preferences } = this.#parts;
    const seed = resolveSeed(host.setting('seed') as string | null);
    this.#deck.load(newRun(seed, preferences.options()), { kind: 'demo' });
  }

  /** Takes a turn, waits for one or gives it up, as things now stand. */
  updateTurn(): void {
    const { host, presenter, preferences } = this.#parts;
    const { session, isDemo } = this.#deck;
    const { isPlayed } = this.#floor;
    const rests = !presenter.visibility.seen || preferences.comforts.calm;
    if (!isDemo || !session?.needsFrames || rests) return this.#giveUpTurn();
    if (isPlayed) running.delete(this);
    if (isPlayed || (running.size >= MAX_RUNNING && !this.hasTurn)) return void waiting.add(this);
    waiting.delete(this);
    running.add(this);
    if (presenter.display.isShowing(session)) return;
    if (this.#deck.stageOrClear(session)) host.lifecycle.send('watch');
    else this.#giveUpTurn();
  }

  /** A played game is in view, so any demo that is seen is near it, and would take the player's eye and their frames. */
  static #refreshOthers(changed: Host): void {
    for (const demos of [...running, ...waiting])
      if (demos.#parts.host !== changed) demos.#parts.host.refresh();
  }

  #giveUpTurn(): void {
    waiting.delete(this);
    const [next] = waiting;
    if (running.delete(this) && next) next.#parts.host.refresh();
  }
}
