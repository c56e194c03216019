import { type ReactiveControllerHost, svg, type SVGTemplateResult } from 'lit';
import { CLASSIC } from '../core/modes.js';
import type { GameTag, ModeFiles } from './game-attributes.js';
import type { Language } from './language.js';

/** The mode whose poster and words an element has on show. Each mode's files come only once it is shown. */
export class ShownMode {
  name = CLASSIC;
  /** The last mode's stays until the next has come. */
  art?: SVGTemplateResult;
  /** Stands in for `art`, on a page that has replaced what that shows. */
  ownArt?: SVGTemplateResult | '';
  tagline?: string;
  #artOf?: string;
  readonly #element: ReactiveControllerHost;
  readonly #game: GameTag;
  readonly #language: Language;

  constructor(element: ReactiveControllerHost, game: GameTag, language: Language) {
    this.#element = element;
    this.#game = game;
    this.#language = language;
    language.useOwn(game.translation);
  }

  get files(): ModeFiles {
    return this.filesOf(this.name);
  }

  filesOf(mode: string): ModeFiles {
    return this.#game.modes?.[mode] ?? this.#game;
  }

  show(mode: string): void {
    if (mode === this.name) return;
    this.name = mode;
    if (this.art) this.fetchArt();
    this.#language.useOwn(this.files.translation);
  }

  fetchArt(): void {
    const { name } = this;
    if (name === this.#artOf) return;
    this.files.poster?.().then(
      (file) => {
        if (name !== this.name) return;
        this.art = file.art(svg);
        this.tagline = file.tagline;
        this.#artOf = name;
        this.#element.requestUpdate();
      },
      // The poster works without its picture, and Play will report a host that can't be reached.
      () => {},
    );
  }
}
