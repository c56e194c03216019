import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { WordGroup, Words } from '../contract/words.js';
import { LANGUAGES } from '../strings/languages.js';

/** Set by the build: the single files fetch nothing, so they have English alone. */
declare const SINGLE_FILE: boolean;

/** Fetches a tag's own words in one language. */
export type TranslationLoader = (language: string) => Promise<{ words: Words }>;

function nearestLang(element?: Element): string {
  if (!element) return '';
  return (
    element.closest('[lang]')?.getAttribute('lang') ?? nearestLang((element.getRootNode() as ShadowRoot).host)
  );
}

/** Follows an element's `lang`, and fetches that language: what the poster needs at once, and the rest when asked. */
export class Language implements ReactiveController {
  /** Empty for English, and for a language that we lack. */
  code = '';
  /** Its words are on their way. */
  isAwaited = false;
  /** Words that outrank the language's own, in English too. */
  override: Words = {};
  readonly #element: Element;
  #loadOwn?: TranslationLoader;
  readonly #onChange: () => void;
  readonly #changes = new MutationObserver(() => this.#follow());
  #words: Words = {};
  readonly #wanted = new Set<WordGroup>();

  constructor(element: Element & ReactiveControllerHost, onChange: () => void) {
    this.#element = element;
    this.#onChange = onChange;
    element.addController(this);
  }

  hostConnected(): void {
    for (const root of [this.#element.ownerDocument, this.#element.getRootNode()])
      this.#changes.observe(root, { subtree: true, attributeFilter: ['lang'] });
    this.#follow();
  }

  hostDisconnected(): void {
    this.#changes.disconnect();
  }

  word(key: string): string | undefined {
    return this.override[key] ?? this.#words[key];
  }

  /** Says where the tag's own words come from. Each mode has its own. */
  useOwn(loadOwn?: TranslationLoader): void {
    this.#loadOwn = loadOwn;
    if (this.code) this.#reload();
  }

  /** Never rejects: English stands in for words that can't be had. */
  load(group: WordGroup): Promise<void> {
    this.#wanted.add(group);
    return this.#load();
  }

  #follow(): void {
    const wanted = nearestLang(this.#element).trim().toLowerCase().split(/[-_]/)[0];
    const code = !SINGLE_FILE && LANGUAGES.includes(wanted) ? wanted : '';
    if (code === this.code) return;
    this.code = code;
    this.#reload();
  }

  #reload(): void {
    this.isAwaited = !!this.code;
    this.#words = {};
    void this.#load();
  }

  async #load(): Promise<void> {
    const { code } = this;
    const loadOwn = this.#loadOwn;
    const files = await Promise.all((code ? this.#fetch(code) : []).map((file) => file?.catch(() => {})));
    if (code === this.code && loadOwn === this.#loadOwn) {
      for (const file of files) Object.assign(this.#words, file?.words);
      this.isAwaited = false;
    }
    this.#onChange();
  }

  /** The tag's own come last, and so win. */
  #fetch(language: string): (Promise<{ words: Words }> | undefined)[] {
    return [
      import(`../strings/posters/${language}.js`),
      this.#wanted.size ? import(`../strings/${language}.js`) : undefined,
      this.#wanted.has('menus') ? import(`../strings/menus/${language}.js`) : undefined,
      this.#loadOwn?.(language),
    ];
  }
}
