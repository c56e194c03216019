import { css } from 'lit';

/**
 * The frame and the poster. A game's theme overrides the `--_` properties: colours, its title's type, and `--_ratio`.
 * The host has no `container-type`, which would collapse it in flex wrappers, table cells and dialogs.
 */
export const frameStyles = css`
  div {
    --_accent: #f7c548;
    --_on-accent: #221402;
    --_background: #0c1220;
    --_text: #f4ecd8;
    --_face: system-ui, sans-serif;
    --_ratio: 1;
  }
  :host {
    display: block;
    position: relative;
    min-height: 0;
    overflow: clip;
    break-inside: avoid;
    border-radius: var(--arcade-radius, 14px);
  }
  :host([hidden]) {
    display: none;
  }
  :host::before {
    content: '';
    display: grid;
    grid-template-columns: minmax(0, 100vw);
  }
  .sizer {
    container-type: inline-size;
  }
  .sizer::before {
    content: '';
    display: block;
    width: 100%;
    aspect-ratio: var(--_ratio);
    max-height: 100svh;
  }
  .stage {
    /* Nothing that the page hands down, such as spacing or alignment, should reach the game. */
    all: initial;
    visibility: inherit;
    pointer-events: inherit;
    container-type: size;
    isolation: isolate;
    print-color-adjust: exact;
    overflow: clip;
    border-radius: inherit;
    --_a: var(--arcade-accent, var(--_accent));
    --_b: var(--arcade-background, var(--_background));
    --_t: var(--arcade-text, var(--_text));
    background: var(--_b);
    color: var(--_t);
    font: 16px/1.35 var(--arcade-font, system-ui, sans-serif);
    /* 0 in common fonts. Font sizes subtract it, so that a wide font shrinks before its words break. */
    --_excess: max(0px, 1ch - 0.66em);
    overflow-wrap: anywhere;
    text-align: center;
    -webkit-tap-highlight-color: transparent;
  }
  /* Chromium prints the whole page blank if a size container's own size hangs on the viewport's. */
  @media print {
    .stage {
      container-type: inline-size;
    }
    /* Heights in cqh are now shares of the sheet. */
    .poster {
      zoom: 0.6;
    }
  }
  .stage,
  .poster {
    position: absolute;
    inset: 0;
  }
  .poster {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: end;
    gap: 1.5cqh;
    padding: 0 12px 6cqh;
    pointer-events: none;
  }
  slot > svg,
  ::slotted([slot='poster']) {
    position: absolute;
    inset: 0;
    z-index: 0;
    width: 100%;
    height: 100%;
    object-fit: cover;
    pointer-events: auto;
  }
  slot > svg {
    color: var(--_a);
    mask: linear-gradient(#000 min(54%, 100% - 165px), #0000 min(74%, 100% - 105px));
    cursor: pointer;
  }
  .title,
  .poster p,
  .primary {
    position: relative;
    margin: 0;
    unicode-bidi: plaintext;
  }
  .title {
    margin: 0 -8px;
    font: var(--_weight, 800) calc(clamp(26px, min(12cqh, 10.5cqw), 84px) - 2 * var(--_excess)) / 1
      var(--arcade-font, var(--_face));
    letter-spacing: var(--_tracking);
    text-transform: var(--_case, uppercase);
    color: var(--_a);
  }
  .poster p {
    font-size: clamp(13px, 3.6cqmin, 19px);
  }
  slot > p {
    width: 100%;
  }
  .poster p:empty {
    position: absolute;
  }
  .poster > p:not(:empty) {
    padding: 8px 12px;
    border-radius: 8px;
    background: var(--_b);
  }
  button {
    min-width: 44px;
    min-height: 44px;
    border: 0;
    border-radius: var(--arcade-radius, 22px);
    font: inherit;
    font-weight: 700;
    cursor: pointer;
    touch-action: manipulation;
  }
  .primary {
    outline: 1px solid #0000;
    background: var(--_a);
    color: var(--arcade-accent-text, var(--_on-accent));
    box-shadow: 0 -3px #0003 inset;
  }
  .poster .primary {
    margin-top: 1.5cqh;
    padding: 0 2.4em;
    font-size: 18px;
    pointer-events: auto;
  }
  .pages {
    position: absolute;
    inset: 6px 6px auto auto;
    display: flex;
    border-radius: var(--arcade-radius, 22px);
    background: var(--_b);
    pointer-events: auto;
  }
  .pages button {
    display: grid;
    place-items: center;
    background: none;
    color: var(--_t);
  }
  .loading .pages {
    display: none;
  }
  .icon {
    width: 22px;
    height: 22px;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .primary:hover {
    filter: brightness(1.1);
  }
  :focus-visible {
    outline: 3px solid var(--_t);
    outline-offset: 2px;
  }
  .wordless :is(.title, p, button) {
    color: #0000;
  }
`;
