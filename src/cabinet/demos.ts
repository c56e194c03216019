import { Run } from '../core/run.js';
import { resolveSeed } from '../core/seed.js';
import type { CabinetParts, Deck } from './deck.js';

/** Each demo needs a WebGL context and a share of every frame. */
const MAX_RUNNING = 6;

const running = new Set<Demos>();
const waiting = new Set<Demos>();

/** The bot's runs in one cabinet. The demos of a page run only while they are seen, and take turns if they are many. */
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
    const { host, cartridge, preferences } = this.#parts;
    const seed = resolveSeed(host.setting('seed') as string | null);
    this.#deck.load(new Run(cartridge.rules, seed, preferences.options()), { kind: 'demo' });
  }

  /** Takes a turn, waits for one or gives it up, as things now stand. */
  updateTurn(): void {
    const { host, presenter, preferences } = this.#parts;
    const { session, isDemo } = this.#deck;
    if (!isDemo || !session?.needsFrames || !presenter.visibility.seen || preferences.comforts.calm)
      return this.#giveUpTurn();
    if (running.size >= MAX_RUNNING && !this.hasTurn) return void waiting.add(this);
    waiting.delete(this);
    running.add(this);
    if (presenter.display.isShowing(session)) return;
    if (this.#deck.stageOrClear(session)) host.lifecycle.send('watch');
    else this.#giveUpTurn();
  }

  #giveUpTurn(): void {
    waiting.delete(this);
    const [next] = waiting;
    if (running.delete(this) && next) next.#parts.host.refresh();
  }
}
