import type { Styles } from '../../contract/lit.js';

/** Pause, the endings, and the pages that open from them. */
export const screenStyles: Styles = (css) => css`
  .veil {
    position: absolute;
    inset: 44px 0 0;
    display: flex;
    padding: clamp(0px, 10cqmin - 30px, 24px);
    background: color-mix(in srgb, var(--_b) 45%, transparent);
  }
  .replay .veil {
    bottom: 44px;
  }
  .waiting {
    animation: wait 0.4s step-end;
  }
  @keyframes wait {
    from {
      opacity: 0;
    }
  }
  .veil:has(.won) {
    background: none;
  }
  .screen {
    position: relative;
    box-sizing: border-box;
    display: flex;
    flex-direction: column;
    align-items: center;
    --_gap: clamp(8px, 4cqh - 6px, 16px);
    --_edge: clamp(10px, 8cqh - 18px, 28px);
    gap: var(--_gap);
    max-width: 100%;
    max-height: 100%;
    margin: auto;
    padding: var(--_edge) clamp(8px, 7cqw - 14px, 32px);
    overflow: auto;
    border-radius: var(--arcade-radius, 20px);
    background: var(--_b);
    box-shadow:
      0 0 0 1px var(--_faint),
      0 12px 40px #0004;
  }
  .screen > * {
    flex: none;
    max-width: 100%;
  }
  /* Padding that gives way before the screen scrolls. */
  .crowded {
    padding-block: 6px;
  }
  .crowded::before,
  .crowded::after {
    content: '';
    height: calc(var(--_edge) - 6px);
  }
  .crowded::before {
    margin-bottom: calc(-1 * var(--_gap));
  }
  .crowded::after {
    margin-top: calc(-1 * var(--_gap));
  }
  .banner,
  .heading {
    font: var(--_weight, 800) calc(clamp(19px, 6.5cqmin, 40px) - var(--_excess)) / 1.1
      var(--arcade-font, var(--_face));
    letter-spacing: var(--_tracking);
    text-transform: var(--_case, uppercase);
  }
  .final {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    align-items: center;
    gap: 4px 12px;
    margin: 0;
    font-size: calc(15px - var(--_excess) / 2);
    font-weight: 600;
  }
  .final b {
    font-size: calc(clamp(34px, 14cqmin, 84px) - 2 * var(--_excess));
  }
  .final canvas {
    height: clamp(48px, 22cqmin, 130px);
  }
  .record {
    padding: 2px 10px;
    border: 1.5px solid var(--_a);
    border-radius: 14px;
  }
  .reward {
    max-width: 90%;
    padding: 8px 18px;
    border: 2px dashed var(--_a);
    border-radius: 10px;
    background: var(--_b);
    font-weight: 700;
    unicode-bidi: plaintext;
    -webkit-user-select: text;
    user-select: text;
  }
  .reward ::slotted(*),
  .reward * {
    unicode-bidi: plaintext;
  }
  .reward a {
    color: inherit;
  }
  .name {
    display: flex;
    align-items: center;
    gap: 10px;
    color: var(--_a);
    white-space: nowrap;
  }
  .screen input {
    box-sizing: border-box;
    width: min(200px, 60cqw);
    min-width: 0;
    max-width: 100%;
    height: 44px;
    padding: 0 14px;
    border: 1.5px solid var(--_soft);
    border-radius: var(--arcade-radius, 10px);
    background: var(--_b);
    color: var(--_t);
    caret-color: var(--_a);
    font: inherit;
    -webkit-user-select: text;
    user-select: text;
  }
  .screen .link {
    width: min(400px, 80cqw);
    font-size: 14px;
    text-overflow: ellipsis;
  }
  .entry .name {
    justify-content: center;
    gap: 6px;
  }
  .entry .name input {
    width: min(200px, 52cqw);
  }
  .send {
    flex: none;
    max-width: 50cqw;
    padding: 0 14px;
    border-radius: var(--arcade-radius, 10px);
    background: var(--_t);
    color: var(--_b);
    white-space: normal;
  }
  .screen .news {
    max-width: 420px;
    margin: 0 auto;
    color: var(--_soft);
    font-size: calc(clamp(12px, 3.4cqmin, 15px) - var(--_excess) / 2);
    text-wrap: balance;
  }
  :is(.name, .link, table) + .news:not(:empty) {
    margin-top: 6px;
  }
  .news b {
    display: block;
    color: var(--_t);
    font-size: 1.5em;
    line-height: 1.2;
  }
  .news code,
  .page .news {
    -webkit-user-select: text;
    user-select: text;
  }
  ::placeholder {
    color: var(--_soft);
  }
  .buttons,
  .row {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: clamp(8px, 4cqh - 6px, 16px) clamp(4px, 1cqw, 8px);
  }
  .buttons {
    flex-direction: column;
  }
  .row {
    flex: none;
    align-items: stretch;
  }
  .row:has(> :nth-child(5)) {
    --_share: 16.5cqw;
  }
  .screen [part~='back'] .icon:dir(rtl) {
    scale: -1 1;
  }
  :is(.scores, .share) .buttons {
    gap: 6px;
    flex-direction: row;
  }
  .row:empty {
    display: none;
  }
  .buttons .primary,
  .send {
    font-size: calc(1em - var(--_excess) / 2);
    line-height: 1.1;
  }
  .buttons .primary .icon {
    margin-inline-start: -6px;
  }
  .cabinet .secondary {
    flex-direction: column;
    justify-content: start;
    gap: 3px;
    width: min(var(--_share, 19cqw), 92px);
    padding: 8px 0;
    border-radius: var(--arcade-radius, 12px);
    font-size: calc(clamp(11px, 2cqw, 13px) - var(--_excess) / 2);
    font-weight: 600;
    line-height: 1.1;
  }
  .secondary {
    background: color-mix(in srgb, var(--_t) 12%, var(--_b));
    color: var(--_t);
  }
  .secondary:hover {
    background: color-mix(in srgb, var(--_t) 24%, var(--_b));
  }
  /* Lengths in ch follow the font, so a wide one gets the compact layouts in a larger frame. */
  @container (width < 350px) or (width < 34ch) or (height < 340px) or ((height < 380px) and (width > 480px)) {
    .cabinet .secondary {
      justify-content: center;
      width: 44px;
    }
    .secondary span {
      position: absolute;
      width: 1px;
      overflow: hidden;
      white-space: nowrap;
      clip-path: inset(50%);
    }
  }
  @container (height < 37ch) or (height < 340px) or ((height < 380px) and (width > 480px)) {
    .crowded {
      --_gap: 5px;
      --_edge: 6px;
      padding: 6px clamp(2px, 10cqw - 26px, 24px);
    }
    .crowded .buttons {
      flex-direction: row;
    }
    .crowded .buttons,
    .crowded .row {
      gap: clamp(2px, 4cqw - 10px, 8px);
    }
    .crowded .secondary {
      justify-content: center;
      width: 44px;
    }
    .crowded .buttons .primary {
      padding-inline: 6px 0;
    }
    .crowded .buttons span {
      position: absolute;
      width: 1px;
      overflow: hidden;
      white-space: nowrap;
      clip-path: inset(50%);
    }
  }

  .screen > .page {
    flex: 0 1 auto;
    width: min(84cqw, 440px);
    min-height: 0;
    overflow: auto;
    font-size: calc(clamp(13px, 3.2cqmin, 16px) - var(--_excess) / 2);
  }
  .page p {
    margin: 0 0 0.9em;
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
`;
