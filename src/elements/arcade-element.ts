import { css, type CSSResult, html, LitElement, render, svg } from 'lit';
import type { OptionValue } from '../core/options.js';
import { poster } from '../strings/posters/en.js';
import type { GameStrings } from '../contract/by-tag.js';
import type { ElementHost } from '../contract/host.js';
import type { Words } from '../contract/words.js';
import { adoptSheet } from './adopt-sheet.js';
import { Language } from './language.js';
import { Settings, type SettingTable, spellingsOf } from './settings.js';

/** Reads as the value in use. Setting `null` or `undefined` brings back the default. */
export type Setting<Value> = Value | null | undefined;

/** What makes one tag. */
export interface Definition {
  tag: string;
  settings: SettingTable;
}

/** What every tag has: settings that are both attributes and properties, and words in the page's language. */
export abstract class ArcadeElement<Tag extends string = string> extends LitElement {
  /** @internal */
  declare static definition: Definition;

  /** @internal Gives the class a property for each setting, and registers it unless its tag is taken. */
  static define(definition: Definition): void {
    this.definition = definition;
    for (const name of Object.keys(definition.settings)) {
      Object.defineProperty(this.prototype, name, {
        configurable: true,
        get(this: ArcadeElement) {
          return this.#settings.get(name);
        },
        set(this: ArcadeElement, value: unknown) {
          this.#settings.set(name, value);
          this.settingsChanged();
        },
      });
    }
    if (!customElements.get(definition.tag))
      customElements.define(definition.tag, this as unknown as CustomElementConstructor);
  }

  /** @internal */
  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, ...Object.keys(this.definition.settings).flatMap(spellingsOf)];
  }

  readonly #definition = (this.constructor as typeof ArcadeElement).definition;
  readonly #settings = new Settings(this.#definition.tag, this.#definition.settings);
  readonly #styles = new Set((this.constructor as typeof ArcadeElement).elementStyles as CSSResult[]);
  #strings: Setting<Record<string, string>>;
  /** @internal */
  protected readonly language = new Language(this, () => this.settingsChanged());

  /** Your own text for any word that a player sees, by its key. */
  get strings(): Setting<Record<string, string>> {
    return this.#strings;
  }
  set strings(strings: Setting<GameStrings<Tag>>) {
    this.#strings = strings as Setting<Record<string, string>>;
    this.settingsChanged();
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    // A property set before the tag was defined hides the class's own.
    const self = this as Record<string, unknown>;
    for (const name of [...Object.keys(this.#definition.settings), 'strings', 'state', 'score']) {
      if (!Object.hasOwn(this, name)) continue;
      const value = self[name];
      Reflect.deleteProperty(this, name);
      self[name] = value;
    }
    // At once, so that the element has its size before the page next measures it.
    this.performUpdate();
  }

  /** @internal */
  adoptedCallback(): void {
    const root = this.shadowRoot;
    if (!root) return;
    root.adoptedStyleSheets = [];
    for (const styles of this.#styles) adoptSheet(root, styles);
  }

  /** @internal */
  override attributeChangedCallback(name: string): void {
    this.#settings.readAttribute(this, name.toLowerCase());
    this.settingsChanged();
  }

  /** @internal Vue unsets a number by writing 0 to the property, then removing an attribute that was never there. */
  override removeAttribute(name: string): void {
    super.removeAttribute(name);
    this.attributeChangedCallback(name);
  }

  /** @internal Without Lit's style sheets, which would throw in another document. */
  protected override createRenderRoot(): ShadowRoot {
    const root = this.attachShadow({ mode: 'open' });
    this.adoptedCallback();
    return root;
  }

  /** @internal */
  protected abstract settingsChanged(): void;

  /** @internal */
  protected setting(name: string): OptionValue {
    return this.#settings.get(name);
  }

  /** @internal */
  protected readSetting(name: string, written: unknown): OptionValue | undefined {
    return this.#settings.read(name, written);
  }

  /** @internal `own` has the tag's English words, of those that load at once. */
  protected word(key: string, own?: Words): string | undefined {
    const english: Words = { ...poster, ...own };
    return this.#strings?.[key] ?? this.language.word(key) ?? english[key];
  }

  /** @internal */
  protected elementHost(): ElementHost {
    const root = this.renderRoot as ShadowRoot;
    return {
      element: this,
      root,
      lit: { html, svg, css, render },
      addStyles: (styles) => {
        if (!this.#styles.has(styles)) adoptSheet(root, styles);
        this.#styles.add(styles);
      },
      setting: (name) => this.setting(name),
      isSet: (name) => this.#settings.has(name),
      word: (key) => this.word(key),
    };
  }
}
