import type { Styles } from '../../contract/lit.js';

/** It takes the page's own colours and font, so that it suits a light blog or a dark one unthemed. */
export const styles: Styles = (css) => css`
  :host::before {
    content: '';
    display: grid;
    grid-template-columns: minmax(0, 100vw);
  }
  .frame {
    --_a: var(--arcade-accent, #f7c548);
    --_on: var(--arcade-accent-text, #221402);
    --_line: color-mix(in srgb, currentColor 14%, transparent);
    --_faint: color-mix(in srgb, currentColor 6%, transparent);
    container-type: inline-size;
    overflow: clip;
    border: 1px solid var(--_line);
    border-radius: var(--arcade-radius, 14px);
    background: var(--arcade-background);
    color: var(--arcade-text);
    font-family: var(--arcade-font);
    line-height: 1.3;
    overflow-wrap: anywhere;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    color: inherit;
    font: inherit;
    font-variant-numeric: tabular-nums;
  }
  caption {
    padding: 14px 16px;
    text-align: start;
  }
  caption b {
    margin-inline-end: 0.6em;
    font-size: 1.2em;
  }
  caption span {
    display: inline-block;
    font-size: 0.85em;
  }
  thead th {
    padding: 0;
  }
  thead span {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
  tbody tr {
    border-top: 1px solid var(--_line);
  }
  tbody tr:hover,
  [aria-current='true'] {
    background: var(--_faint);
  }
  td,
  th {
    padding: 0 clamp(4px, 2cqw, 10px);
    text-align: end;
  }
  td {
    overflow-wrap: normal;
  }
  td:first-child {
    padding-inline: 12px 2px;
  }
  td:last-child {
    padding: 0 2px;
  }
  [part='rank'] span {
    display: block;
    min-width: 28px;
    border-radius: 14px;
    font-size: 0.85em;
    font-weight: 700;
    line-height: 28px;
    text-align: center;
  }
  tr:nth-child(-n + 3) [part='rank'] span {
    box-shadow: 0 0 0 2px var(--_a) inset;
  }
  tr:first-child [part='rank'] span,
  .main {
    background: var(--_a);
    color: var(--_on);
  }
  [part='name'] {
    width: 100%;
    font-weight: 600;
    text-align: start;
    overflow: clip;
  }
  [part='time'] {
    font-size: 0.8em;
  }
  [part='score'] {
    font-weight: 800;
  }
  :where(button, a) {
    box-sizing: border-box;
    display: inline-flex;
    align-items: center;
    justify-content: center;
    min-width: 44px;
    min-height: 44px;
    padding: 0 18px;
    border: 0;
    border-radius: var(--arcade-radius, 22px);
    background: var(--_line);
    color: inherit;
    font: inherit;
    font-size: 0.9em;
    font-weight: 700;
    text-decoration: none;
    cursor: pointer;
  }
  td button {
    display: flex;
    padding: 0;
    background: none;
  }
  td button:hover svg {
    fill: currentColor;
  }
  :focus-visible {
    outline: 3px solid var(--arcade-text, CanvasText);
    outline-offset: -3px;
  }
  svg {
    width: 20px;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linejoin: round;
  }
  .message:has(p) {
    padding: 28px 16px;
    border-top: 1px solid var(--_line);
  }
  .byTime:has(p) {
    padding: 8px 16px;
    font-size: 0.85em;
  }
  .message,
  p {
    margin: 0;
    text-align: center;
  }
  .message p + * {
    margin-top: 12px;
  }
  .viewer {
    border-bottom: 1px solid var(--_line);
  }
  .viewer > [state] {
    border-radius: 0;
  }
  .viewer p {
    padding: 28px 16px 14px;
  }
  .bar {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    gap: 8px;
    padding: 10px 16px;
  }
  .bar span {
    flex: auto;
  }
  @media (forced-colors: active) {
    :is(.bar, .message) :is(button, a) {
      border: 1px solid;
    }
    [aria-current='true'] {
      outline: 3px solid Highlight;
      outline-offset: -3px;
    }
  }
  @container (width < 420px) {
    .bar span {
      flex-basis: 100%;
    }
    .main {
      flex: auto;
    }
  }
  /* A length in ch follows the font, which is the page's. */
  @container (width < 330px) or (width < 32ch) {
    tr > :nth-child(3) {
      display: none;
    }
  }
`;
