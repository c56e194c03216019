import type { TemplateResult } from 'lit';
import type { Lit } from '../contract/lit.js';
import type { BoardEntry } from '../contract/ranking.js';
import type { Say } from '../contract/words.js';
import { cleanName } from './name.js';
import { nameInput } from './name-input.js';
import type { Receipt } from './protocol.js';

export type Progress =
  | { step: 'asking' | 'sending' | 'waiting' | 'refused'; word?: string }
  | { step: 'accepted'; receipt: Receipt };

interface Context {
  html: Lit['html'];
  say: Say;
  /** The name to offer. */
  name: string;
  /** The player has sent a name to this server before. */
  isKnown: boolean;
  send(name: string): void;
  refresh(): void;
}

/** Asks a ranked run's player for a name, and then shows how the sending goes. */
export class EntryForm implements BoardEntry {
  readonly #context: Context;
  #progress: Progress = { step: 'asking' };
  #draft: string;
  #isLeft = false;

  constructor(context: Context) {
    this.#context = context;
    this.#draft = context.name;
  }

  /** Whether anyone is still there to give another name. */
  get isOnShow(): boolean {
    return !this.#isLeft;
  }

  set progress(progress: Progress) {
    this.#progress = progress;
    this.#context.refresh();
  }

  /** Someone who has sent a name before shouldn't lose a score by going straight on, or away. Nobody else is listed unasked. */
  leave(): void {
    if (this.#isLeft) return;
    this.#isLeft = true;
    if (this.#progress.step !== 'asking' || !this.#context.isKnown) return;
    this.#progress = { step: 'sending', word: 'sending' };
    this.#context.send(cleanName(this.#draft));
  }

  view(canType: boolean, onName: (typed: string) => void): TemplateResult {
    const { html, say } = this.#context;
    const progress = this.#progress;
    const news =
      progress.step === 'accepted'
        ? html`${progress.receipt.rank ? html`<b part="rank">${say('rankIs', { rank: progress.receipt.rank })}</b>` : ''}
            <span part="claim">${say('claim')} <code dir="ltr">${progress.receipt.claim}</code></span>`
        : progress.word && say(progress.word);
    return html`<div class="entry">
      ${progress.step === 'asking' ? this.#question(canType, onName) : ''}
      <p class="news" aria-live="polite">${news}</p>
    </div>`;
  }

  #question(canType: boolean, onName: (typed: string) => void): TemplateResult {
    const { html, say, send } = this.#context;
    const submit = (): void => {
      const name = cleanName(this.#draft) || (canType ? '' : say('anonymous'));
      this.progress = name ? { step: 'sending', word: 'sending' } : { step: 'asking', word: 'nameEmpty' };
      if (!name) return;
      onName(name);
      send(name);
    };
    const onInput = (typed: string): void => onName((this.#draft = typed));
    return html`<div class="name">
      ${nameInput(html, { name: this.#draft, placeholder: say('yourName'), label: say('nameForBoard'), onInput, onEnter: submit })}
      <button type="button" class="send" part="button submit" @click=${submit}>${say('send')}</button>
    </div>`;
  }
}
