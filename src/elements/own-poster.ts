// What a host's logo and hero change before Play. It loads only on a page that has one of them.
import type { SVGTemplateResult } from 'lit';
import type { Host } from '../contract/host.js';
import type { Words } from '../contract/words.js';
import { Logo } from '../pictures/logo.js';
import { slotted, watchSlots } from '../pictures/slots.js';
import type { GameTag } from './game-attributes.js';
import type { Language } from './language.js';
import type { ShownMode } from './shown-mode.js';

interface HeroPoster {
  words?: Words;
  art?: SVGTemplateResult | '';
}

/** Keeps the poster in line with the element's slots, its language and the mode on show. */
class OwnPoster {
  readonly #host: Host;
  readonly #shown: ShownMode;
  readonly #language: Language;
  readonly #game: GameTag;
  readonly #logo: Logo;
  #forHero: HeroPoster;
  /** The mode and language that `#forHero` is, or is about to be, made for. */
  #asked?: string;

  constructor(host: Host, shown: ShownMode, language: Language, game: GameTag) {
    this.#host = host;
    this.#shown = shown;
    this.#language = language;
    this.#game = game;
    this.#logo = new Logo(host, () => this.update());
    this.#forHero = { words: language.override, art: shown.ownArt };
    watchSlots(host.element, () => this.hostUpdated());
    host.element.addController(this);
    this.hostUpdated();
  }

  hostUpdated(): void {
    this.#logo.follow();
    void this.#followHero();
  }

  update(): void {
    this.#language.override = { ...this.#forHero.words, title: this.#logo.name };
    this.#shown.ownArt = this.#forHero.art;
    this.#host.modes.changed();
  }

  async #followHero(): Promise<void> {
    const [mode, { code }] = [this.#shown.name, this.#language];
    const wanted = this.#game.withoutHero && slotted(this.#host.element, 'hero') ? `${mode} ${code}` : '';
    if (wanted === this.#asked) return;
    this.#asked = wanted;
    const file = wanted ? await this.#game.withoutHero?.().catch(() => undefined) : undefined;
    const words = await file?.wordsFor(mode, code);
    if (wanted !== this.#asked) return;
    this.#forHero = { words, art: file?.artFor(mode)(this.#host.lit.svg) };
    this.update();
  }
}

const posters = new WeakMap<Element, OwnPoster>();

/** For each change of the two slots, at which the element has blanked its poster. */
export function follow(host: Host, shown: ShownMode, language: Language, game: GameTag): void {
  const poster = posters.get(host.element) ?? new OwnPoster(host, shown, language, game);
  posters.set(host.element, poster);
  poster.update();
}
