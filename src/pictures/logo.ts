import type { ElementHost } from '../contract/host.js';
import type { Styles } from '../contract/lit.js';
import { adoptStyles } from '../dom/adopt-styles.js';
import { openImage } from './open-image.js';
import { checkEmoji, slotted, type Slotted, warnOfPicture } from './slots.js';

/** The title's text stays, unseen, for screen readers. An ending has the logo over its heading, or else on its HUD. */
const styles: Styles = (css) => css`
  .has-logo .title {
    width: min(80cqw, 460px);
    height: clamp(48px, 22cqh, 132px);
    overflow: clip;
    font-size: 0;
  }
  .has-logo .watching .title {
    box-sizing: border-box;
    width: min(50cqw, 240px);
    height: clamp(44px, 14cqh, 80px);
    font-size: 0;
  }
  .has-logo :is(.title, .ended .readouts, .sheet .screen)::before {
    content: var(--_emoji);
    display: grid;
    flex: none;
    place-content: center;
    width: 100%;
    height: 100%;
    background: var(--_logo) center / contain no-repeat;
    font: clamp(40px, 18cqh, 108px) / 1 system-ui;
    white-space: nowrap;
  }
  .has-logo .watching .title::before {
    font-size: clamp(28px, 9cqh, 56px);
  }
  .has-logo .cabinet.ended .readouts::before {
    height: 36px;
    font-size: 28px;
  }
  .has-logo .cabinet .sheet .screen::before {
    display: none;
  }
  @container (aspect-ratio > 1.2) and (width > 440px) and (height > 500px) {
    .has-logo .cabinet.ended .readouts::before {
      display: none;
    }
    .has-logo .cabinet .sheet .screen::before {
      display: grid;
      flex: 0 1 72px;
      min-height: 32px;
      font-size: 48px;
    }
  }
`;

const quoted = (text: string): string => `"${CSS.escape(text)}"`;

/** Shows the `logo` slot in place of the title, once it has come. */
export class Logo {
  /** Its `alt` or label, if it is on show and has one. */
  name?: string;
  readonly #host: ElementHost;
  readonly #onChange: () => void;
  #source?: string;
  #isShown = false;

  constructor(host: ElementHost, onChange: () => void) {
    this.#host = host;
    this.#onChange = onChange;
  }

  follow(): void {
    const held = slotted(this.#host.element, 'logo');
    const source = held && (held.url || held.text);
    if (source !== this.#source) {
      this.#source = source;
      void this.#fetch(held);
    }
    const name = (this.#isShown && held?.name) || undefined;
    if (name === this.name) return;
    this.name = name;
    this.#onChange();
  }

  async #fetch(held?: Slotted): Promise<void> {
    const source = this.#source;
    let shown = held;
    try {
      if (held?.url) await openImage(held.url, false);
      else if (held) checkEmoji(held.text);
    } catch (error) {
      if (held) warnOfPicture(this.#host.element, held, (error as Error).message);
      shown = undefined;
    }
    if (source === this.#source) this.#show(shown);
  }

  #show(held?: Slotted): void {
    const { classList, style } = this.#host.root.querySelector('.stage') as HTMLElement;
    adoptStyles(this.#host, styles);
    this.#isShown = classList.toggle('has-logo', !!held);
    style.setProperty('--_logo', held?.url ? `url(${quoted(held.url)})` : 'none');
    style.setProperty('--_emoji', quoted(held && !held.url ? held.text : ''));
    this.follow();
  }
}
