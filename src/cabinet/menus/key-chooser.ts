import type { TemplateResult } from 'lit';
import type { ViewContext, ViewParts } from '../view/model.js';

/** The settings' table of keys. The player picks one, and then presses the key that they want in its place. */
export class KeyChooser {
  readonly #parts: ViewParts;
  /** The game's own code that is being given a key. */
  #choosing?: string;
  #wasRefused = false;

  constructor(parts: ViewParts) {
    this.#parts = parts;
  }

  cancel(): void {
    this.#choosing = undefined;
    this.#wasRefused = false;
  }

  /** Returns whether it was waiting for a key. */
  take({ code, repeat }: KeyboardEvent): boolean {
    const { preferences, actions } = this.#parts;
    if (!this.#choosing) return false;
    if (repeat) return true;
    const keys = preferences.keys.assigning(this.#choosing, code);
    if (keys || code === 'Escape') this.cancel();
    else this.#wasRefused = true;
    if (keys) preferences.chooseKeys(keys);
    else actions.refresh();
    return true;
  }

  render(view: ViewContext): TemplateResult {
    const { html, say, preferences } = view;
    const { rows, isChanged } = preferences.keys;
    const prompt = this.#wasRefused ? 'keyRefused' : this.#choosing ? 'pressKey' : 'chooseKey';
    return html`<p class="news prompt" aria-live="polite">${say(prompt)}</p>
      ${rows.map(
        ([codes, word]) =>
          html`<div class="key-row" role="group" aria-label=${say(word)}>
            <span>${say(word)}</span><span dir="ltr">${codes.map((own) => this.#cap(view, own, word))}</span>
          </div>`,
      )}
      <button
        type="button"
        class="setting reset"
        part="button reset-keys"
        aria-disabled=${!isChanged}
        @click=${() => preferences.chooseKeys({})}
      >
        ${say('resetKeys')}
      </button>`;
  }

  #cap({ html, say, vocabulary, actions }: ViewContext, own: string, word: string): TemplateResult {
    const [key, usual] = [vocabulary.keyName(own), vocabulary.capOf(own)];
    const isChoosing = this.#choosing === own;
    const choose = ({ currentTarget }: Event): void => {
      // Safari doesn't focus a button on a click.
      (currentTarget as HTMLElement).focus();
      this.cancel();
      if (!isChoosing) this.#choosing = own;
      actions.refresh();
    };
    const onBlur = (): void => {
      if (this.#choosing !== own) return;
      this.cancel();
      actions.refresh();
    };
    return html`<button
      type="button"
      class="key"
      part="button key"
      aria-pressed=${isChoosing}
      aria-label="${say(word)}: ${key === usual ? key : say('inPlaceOf', { key, usual })}"
      @click=${choose}
      @blur=${onBlur}
    >
      ${isChoosing ? '…' : key}${key === usual ? '' : html`<small>${usual}</small>`}
    </button>`;
  }
}
