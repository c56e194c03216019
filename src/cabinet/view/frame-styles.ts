import type { Styles } from '../../contract/lit.js';

/** The HUD, playfield and touch controls. Builds on the element's own styles: `--_a`, `--_b` and `--_t` are the accent, background and text. */
export const frameStyles: Styles = (css) => css`
  .cabinet {
    --_faint: color-mix(in srgb, var(--_t) 12%, transparent);
    --_soft: color-mix(in srgb, var(--_t) 80%, var(--_b));
    position: absolute;
    inset: 0;
    display: grid;
    /* With one flexible column, no row's text can widen the grid beyond the frame. */
    grid-template: 'hud hud' 44px 'field field' minmax(0, 1fr) 'left right' auto / auto minmax(0, 1fr);
    direction: ltr;
    outline: 0;
    -webkit-user-select: none;
    user-select: none;
  }
  .off > :not(.veil) {
    opacity: 0;
  }
  .unseen,
  .tool > span {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
  .cabinet button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 7px;
  }

  .hud {
    grid-area: hud;
    display: flex;
    min-width: 0;
    padding-inline: clamp(8px, 2.5cqw, 16px) 4px;
  }
  .readouts,
  .status {
    display: flex;
    align-items: center;
    white-space: nowrap;
  }
  .readouts {
    flex: 1;
    gap: 0 clamp(6px, 1.6cqw, 12px);
    min-width: 0;
    overflow: clip;
  }
  /* Plain text is low enough for two lines. */
  .readouts:not(:has(svg)) {
    flex-wrap: wrap;
    align-content: center;
    line-height: 1.15;
  }
  .icon,
  .status svg {
    flex: none;
  }
  /* The emblem gives way first, and then a word or the goal. */
  .readouts > svg {
    flex-shrink: 1000000;
    min-width: 0;
  }
  .score,
  .final b {
    color: var(--_a);
    font: var(--_weight, 800) calc(clamp(20px, 5cqw, 26px) - var(--_excess)) / 1
      var(--arcade-font, var(--_face));
    font-variant-numeric: lining-nums tabular-nums;
  }
  .status {
    gap: clamp(6px, 2cqw, 16px);
    min-width: 0;
    max-width: 100%;
    color: var(--_soft);
    font-size: calc(15px - var(--_excess) / 2);
    font-weight: 600;
    font-variant-numeric: tabular-nums;
  }
  .status > span {
    display: flex;
    align-items: center;
    gap: 3px;
  }
  .status > span:not(:has(svg)) {
    display: block;
    flex-shrink: 1000;
    min-width: 0;
    overflow-x: clip;
    text-overflow: ellipsis;
  }
  @container (width < 328px) or (width < 32ch) {
    .whole {
      display: none;
    }
    /* The goal stands over the other figure, since there is no room beside it. */
    .status:has(.goal) {
      flex-direction: column;
      flex-shrink: 0;
      align-items: start;
      gap: 0;
      font-size: calc(12px - var(--_excess) / 2);
      line-height: 1.2;
    }
    .status:has(.goal) svg {
      max-height: 16px;
    }
  }
  .tool {
    position: relative;
    flex: none;
    padding: 0;
    background: none;
    color: var(--_soft);
    outline-offset: -4px;
  }
  .tool:hover {
    color: var(--_a);
  }

  .field {
    grid-area: field;
    position: relative;
    outline: 0;
  }
  .live .field:focus-visible::after {
    content: '';
    position: absolute;
    inset: 0 0 auto;
    border-top: 2px solid var(--_a);
  }
  .live,
  .live button {
    touch-action: none;
    -webkit-touch-callout: none;
  }
  .picture,
  .picture canvas {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    object-fit: cover;
  }
  .picture {
    /* Script reads these two, and hears of a change by its transition. */
    color: var(--_a);
    border-color: var(--arcade-field, #0000);
    transition: 1ms;
    transition-property: color, border-color;
  }
  .banner {
    position: absolute;
    inset: 22% 0 auto;
    color: var(--_a);
    pointer-events: none;
  }
  .backdrop {
    position: absolute;
    inset: 0;
    overflow: clip;
  }
  .hint {
    position: absolute;
    inset: auto 12px 5%;
    width: fit-content;
    margin: auto;
    padding: 7px 16px;
    border-radius: 18px;
    background: color-mix(in srgb, var(--_b) 72%, transparent);
    box-shadow: 0 0 0 1px var(--_faint);
    font-size: calc(clamp(13px, 3cqmin, 16px) - var(--_excess) / 2);
    text-wrap: balance;
    pointer-events: none;
  }
  .label {
    inset: -7px 0 auto;
    padding: 1px 10px;
    font-size: 11px;
    font-weight: 700;
    letter-spacing: 0.08em;
    text-transform: uppercase;
  }
  .reason {
    inset: 18px 12px auto;
  }
  :is(.hud, .screen, .hint, .banner):dir(rtl) {
    direction: rtl;
  }

  .thumb {
    display: flex;
    align-items: center;
    gap: 6px;
  }
  .thumb:has(button) {
    padding: 8px;
  }
  .left {
    grid-area: left;
  }
  .right {
    grid-area: right;
    justify-content: end;
  }
  .thumb button {
    min-width: clamp(44px, 16cqmin, 72px);
    height: clamp(44px, 16cqmin, 72px);
    padding: 0;
    border-radius: 18px;
    background: var(--_faint);
    color: var(--_t);
  }
  .thumb button:has(span) {
    height: 48px;
    font-size: calc(1em - var(--_excess) / 2);
    line-height: 1.1;
  }
  /* Padding that gives way before the word breaks. */
  .thumb button:has(span)::before,
  .thumb button:has(span)::after {
    content: '';
    flex: 0 1000000 auto;
    width: 15px;
  }
  .thumb .icon {
    width: 26px;
    height: 26px;
  }
  /* The grid is mirrored, but left must stay to the left of right. */
  .left-handed:not(.ended) {
    direction: rtl;
  }
  :where(.left-handed > :not(.right), .left-handed .thumb button) {
    direction: ltr;
  }
  .thumb :is(.held, .on) {
    background: var(--_a);
    color: var(--arcade-accent-text, var(--_on-accent));
  }
  /* The reader's colours can't reach the canvas, so what is drawn over it keeps the game's. */
  .field {
    forced-color-adjust: none;
    color: var(--_t);
  }
  @media (forced-colors: active) {
    .cabinet :is(.screen, button:not(.tool)) {
      border: 1px solid;
    }
    .thumb :is(.held, .on) {
      forced-color-adjust: none;
      background: Highlight;
      color: HighlightText;
    }
  }
  /* A wide frame has room for the thumbs beside the playfield, and none below it. */
  @container (aspect-ratio > 1.5) {
    .cabinet {
      grid-template: 'hud hud hud' 44px 'left field right' minmax(0, 1fr) / auto minmax(0, 1fr) auto;
    }
    .thumb {
      flex-wrap: wrap;
      align-content: end;
      max-width: calc(2 * clamp(44px, 16cqmin, 72px) + 6px);
    }
    .right > :first-child:nth-last-child(3) {
      margin-left: 50%;
    }
    .thumb button:has(span) {
      flex-direction: column;
      width: 72px;
      height: 96px;
      font-size: calc(13px - var(--_excess) / 2);
    }
  }
`;
