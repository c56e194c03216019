// A prize's code as a voucher. The ending, the high scores and a contest's poster all show it.
import type { TemplateResult } from 'lit';
import type { Lit, Styles } from '../contract/lit.js';
import type { Say } from '../contract/words.js';
import { COPY_ICON, copyTextOf } from '../dom/copy.js';
import { icon } from '../dom/icon.js';

const GIFT_ICON = 'M4 8h16v4H4zm1.5 4v8h13v-8M12 8v12m0-12C10 2.5 5.5 4 8 8m4 0c2-5.5 6.5-4 4 0';

export function prizeView({ html, say }: { html: Lit['html']; say: Say }, code: string): TemplateResult {
  const copy = async ({ currentTarget }: Event): Promise<void> => {
    const voucher = (currentTarget as HTMLElement).closest('.prize') as HTMLElement;
    const isCopied = await copyTextOf(voucher.querySelector('code') as HTMLElement);
    voucher.querySelector('[aria-live]')?.replaceChildren(say(isCopied ? 'codeCopied' : 'yourPrize'));
  };
  return html`<div class="prize" part="prize">
    ${icon({ html }, GIFT_ICON)}
    <div>
      <span aria-live="polite" .textContent=${say('yourPrize')}></span>
      <code dir="ltr" translate="no" .textContent=${code}></code>
    </div>
    <button
      type="button"
      part="button copy-prize"
      title=${say('copyCode')}
      aria-label=${say('copyCode')}
      @click=${copy}
    >
      ${icon({ html }, COPY_ICON)}
    </button>
  </div>`;
}

export const prizeStyles: Styles = (css) => css`
  .prize {
    position: relative;
    display: flex;
    align-items: center;
    gap: 10px;
    box-sizing: border-box;
    width: fit-content;
    min-width: min(240px, 100%);
    max-width: 100%;
    margin-inline: auto;
    padding-inline-start: 16px;
    border-radius: var(--arcade-radius, 10px);
    background: var(--_a);
    color: var(--arcade-accent-text, var(--_on-accent));
    text-align: start;
    pointer-events: auto;
    /* A ticket's two notches. */
    mask:
      radial-gradient(circle at 0 50%, #0000 6px, #000 6.5px),
      radial-gradient(circle at 100% 50%, #0000 6px, #000 6.5px);
    mask-composite: intersect;
  }
  .prize > .icon {
    flex: none;
    width: 26px;
    height: 26px;
  }
  .prize > div {
    flex: 1;
    min-width: 0;
    padding-block: clamp(3px, 2cqh - 3px, 8px);
    line-height: 1.15;
  }
  .prize span {
    display: block;
    font-size: calc(12px - var(--_excess) / 2);
    font-weight: 600;
  }
  .prize code {
    font:
      700 clamp(15px, 4.6cqmin, 21px) / 1.2 ui-monospace,
      Menlo,
      Consolas,
      monospace;
    letter-spacing: 0.04em;
    -webkit-user-select: all;
    user-select: all;
  }
  .prize button {
    display: grid;
    flex: none;
    place-content: center;
    align-self: stretch;
    width: 52px;
    padding: 0;
    padding-inline-end: 4px;
    border-inline-start: 2px dotted;
    border-radius: 0;
    background: none;
    color: inherit;
    outline-color: currentColor;
    outline-offset: -9px;
  }
  .prize button:hover {
    background: #0002;
  }
  @media (forced-colors: active) {
    .prize {
      border: 2px solid;
    }
  }
`;
