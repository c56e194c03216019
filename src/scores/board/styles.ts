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
    --_glow: color-mix(in srgb, var(--_a) 55%, transparent);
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
  caption div {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 2px 0.75em;
  }
  caption b {
    font-size: 1.2em;
  }
  caption span,
  [part='times'] {
    font-size: 0.85em;
  }
  caption [part='times'] {
    margin-top: 6px;
    column-gap: 1.5em;
  }
  .lamp {
    margin-inline-start: auto;
    font-weight: 600;
  }
  .lamp::before {
    content: '';
    display: inline-block;
    box-sizing: border-box;
    width: 0.7em;
    height: 0.7em;
    margin-inline-end: 0.45em;
    border: 2px solid;
    border-radius: 50%;
  }
  .live::before {
    border-color: #1fa85c;
    background: #1fa85c;
    box-shadow: 0 0 0 3px #1fa85c33;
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
  [data-run]:hover,
  .watched {
    background: var(--_faint);
  }
  [data-run][aria-current='true'] {
    background: color-mix(in srgb, var(--_a) 18%, transparent);
  }
  [aria-current='true'] th::after {
    content: attr(data-you);
    display: inline-block;
    margin-inline-start: 0.7em;
    padding: 1px 8px;
    border: 1px solid transparent;
    border-radius: 1em;
    background: var(--_a);
    color: var(--_on);
    font-size: 0.75em;
    vertical-align: 0.1em;
  }
  .pending bdi {
    font-style: italic;
    font-weight: 400;
  }
  [part='gap'] td::before {
    content: '';
    display: block;
    width: 24px;
    height: 22px;
    margin: auto;
    background: radial-gradient(circle, currentColor 1.5px, transparent 2px) 0 / 8px;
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
    box-sizing: border-box;
    min-width: 28px;
    padding: 0 4px;
    border-radius: 14px;
    font-size: 0.85em;
    font-weight: 700;
    line-height: 28px;
    text-align: center;
  }
  :is([data-rank='1'], [data-rank='2'], [data-rank='3']) [part='rank'] span {
    box-shadow: 0 0 0 2px var(--_a) inset;
  }
  [data-rank='1'] [part='rank'] span,
  .main {
    background: var(--_a);
    color: var(--_on);
  }
  [part='name'] {
    width: 100%;
    padding-block: 4px;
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
    .watched {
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
