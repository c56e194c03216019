import type { Styles } from '../../contract/lit.js';

/** Help, high scores and settings. */
export const menuStyles: Styles = (css) => css`
  .screen > .page {
    flex: 0 1 auto;
    width: min(84cqw, 440px);
    min-height: 0;
    overflow: auto;
    font-size: calc(clamp(13px, 3.2cqmin, 16px) - var(--_excess) / 2);
  }
  /* A row that fades shows that there is more below. */
  :is(.settings, .help) > .page {
    padding-bottom: 32px;
    mask: linear-gradient(#000 calc(100% - 44px), #0000);
    scroll-padding-bottom: 44px;
  }
  .help > .page {
    width: min(84cqw, 560px);
  }
  :is(.settings, .help) > .page:focus-visible {
    outline-offset: -3px;
  }
  .page p {
    margin: 0 0 0.9em;
  }
  .page .board-title {
    margin-bottom: 8px;
    color: var(--_a);
    font-size: 1.15em;
    font-weight: 700;
  }
  .page .prize {
    margin-bottom: 10px;
  }
  .cast {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 8px 6px;
    margin: 0 0 0.9em;
    padding: 0;
    list-style: none;
    font-size: 0.85em;
  }
  .cast li {
    width: 6.2em;
  }
  .cast canvas {
    display: block;
    width: 40px;
    margin: 0 auto 2px;
  }
  .page .credits {
    margin: 0;
    color: var(--_soft);
    font-size: 12px;
  }
  .setting-rows {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 200px), 1fr));
    gap: 5px;
  }
  .cabinet .setting {
    justify-content: space-between;
    padding: 0 12px;
    border-radius: var(--arcade-radius, 10px);
    background: var(--_faint);
    color: var(--_t);
    font-size: calc(14px - var(--_excess) / 2);
    font-weight: 400;
    line-height: 1.15;
    text-align: start;
    outline-offset: -3px;
  }
  .setting b {
    flex: none;
    max-width: 50%;
    color: var(--_a);
  }
  dl {
    display: grid;
    grid-template-columns: auto auto;
    justify-content: center;
    align-items: center;
    gap: 6px 12px;
    margin: 0 0 1em;
  }
  dt {
    text-align: end;
  }
  dt canvas {
    display: block;
    width: 40px;
    margin: -8px 0;
  }
  dd {
    margin: 0;
    text-align: start;
  }
  kbd {
    display: inline-block;
    min-width: 1.1em;
    margin-left: 3px;
    padding: 1px 5px;
    border-radius: 5px;
    background: var(--_faint);
    box-shadow: 0 -2px var(--_faint) inset;
    font: inherit;
    font-weight: 700;
    text-align: center;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    color: inherit;
    font: inherit;
    font-variant-numeric: tabular-nums;
  }
  td {
    padding: 0.2em 0.6em;
    border-bottom: 1px solid var(--_faint);
    color: var(--_soft);
    text-align: end;
    overflow-wrap: normal;
  }
  td:nth-child(2) {
    width: 100%;
    color: var(--_t);
    text-align: start;
    overflow-wrap: anywhere;
  }
  td:last-child {
    color: var(--_a);
    font-weight: 700;
  }
  [aria-current='true'] {
    background: var(--_faint);
    font-weight: 700;
  }
  .caption,
  .page .caption {
    margin: 0;
    padding: 12px 0 4px;
    color: var(--_soft);
    font-size: 12px;
    font-weight: 700;
    letter-spacing: 0.04em;
  }
  table:first-of-type .caption,
  .unsent .caption {
    padding-top: 0;
  }
  .page .news {
    -webkit-user-select: text;
    user-select: text;
  }
  .page table + .news {
    margin-top: 6px;
  }
  .settings > .news:empty {
    position: absolute;
  }
  .unsent {
    margin-bottom: 10px;
    padding: 8px;
    border-radius: var(--arcade-radius, 12px);
    background: color-mix(in srgb, var(--_t) 6%, var(--_b));
  }
  .page .prompt {
    position: sticky;
    top: 0;
    max-width: none;
    padding-bottom: 4px;
    background: var(--_b);
  }
  .page:has([aria-pressed='true']) .prompt {
    color: var(--_a);
    font-weight: 700;
  }
  .key-row,
  .key-row > [dir] {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 2px 4px;
  }
  .key-row {
    justify-content: space-between;
    padding: 3px 0;
    text-align: start;
  }
  .cabinet .key {
    flex-direction: column;
    gap: 0;
    padding: 0 8px;
    border-radius: var(--arcade-radius, 8px);
    background: var(--_faint);
    box-shadow: 0 -3px var(--_faint) inset;
    color: var(--_t);
    line-height: 1.1;
    outline-offset: -3px;
    scroll-margin-top: 3em;
  }
  .key small {
    color: var(--_soft);
    font-size: 10px;
    font-weight: 400;
  }
  .cabinet .key[aria-pressed='true'] {
    box-shadow: 0 0 0 2px var(--_a) inset;
    color: var(--_a);
  }
  .cabinet .reset {
    justify-content: center;
    width: 100%;
    margin-top: 4px;
  }
  .reset[aria-disabled='true'] {
    opacity: 0.5;
    cursor: default;
  }
  @media (forced-colors: active) {
    kbd,
    .unsent {
      border: 1px solid;
    }
    [aria-current='true'],
    .cabinet .key[aria-pressed='true'] {
      outline: 3px solid Highlight;
      outline-offset: -3px;
    }
  }
`;
