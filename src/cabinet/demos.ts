import { resolveSeed } from '../core/seed.js';
import type { CabinetParts, Deck } from './deck.js';

/** Each demo needs a WebGL context and a share of every frame. */
const MAX_RUNNING = 6;

const running = new Set<Demos>();
const waiting = new Set<Demos>();
/** Those whose cabinet a person is playing in. */
const played = new Set<Demos>();

/**
 * The bot's runs in one cabinet. The demos of a page run only while they are seen and nobody is playing, and take
 * turns if they are many.
 */
export class Demos {
  readonly #parts: CabinetParts;
  readonly #deck: Deck;

  constructor(parts: CabinetParts, deck: Deck) {
    this.#parts = parts;
    this.#deck = deck;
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
    this.#notePlay(!!session && host.lifecycle.isIn('playing'));
    const rests = !presenter.visibility.seen || preferences.comforts.calm;
    if (!isDemo || !session?.needsFrames || rests) return this.#giveUpTurn();
    if (played.size) running.delete(this);
    if (played.size || (running.size >= MAX_RUNNING && !this.hasTurn)) return void waiting.add(this);
    waiting.delete(this);
    running.add(this);
    if (presenter.display.isShowing(session)) return;
    if (this.#deck.stageOrClear(session)) host.lifecycle.send('watch');
    else this.#giveUpTurn();
  }

  /** A played game is in view, so any demo that is seen is near it, and would take the player's eye and their frames. */
  #notePlay(isPlayed: boolean): void {
    if (isPlayed === played.has(this)) return;
    if (isPlayed) played.add(this);
    else played.delete(this);
    for (const other of [...running, ...waiting]) if (other !== this) other.#parts.host.refresh();
  }

  #giveUpTurn(): void {
    waiting.delete(this);
    const [next] = waiting;
    if (running.delete(this) && next) next.#parts.host.refresh();
  }
}
