import type { Styles } from '../../contract/lit.js';

/** The ending stands under the scene, or beside it in a wide frame. The scene is drawn again in the room that is left. */
export const endingStyles: Styles = (css) => css`
  .cabinet.ended {
    grid-template: 'hud' 44px 'field' minmax(0, 1fr) 'sheet' minmax(0, max-content) / minmax(0, 1fr);
  }
  .ended .thumb {
    display: none;
  }
  .ended .hud {
    padding-inline: 4px;
  }
  .sheet {
    grid-area: sheet;
    display: flex;
    min-height: 0;
    max-height: calc(100cqh - 44px);
  }
  .sheet .backdrop {
    display: none;
  }
  .sheet .screen {
    --_gap: clamp(4px, 3cqh - 5px, 12px);
    width: 100%;
    margin: 0;
    padding: clamp(4px, 4cqh - 8px, 16px) clamp(8px, 2cqw, 20px);
    border-radius: 0;
    box-shadow: none;
  }
  .sheet .heading {
    font-size: calc(clamp(16px, 5cqmin, 26px) - var(--_excess));
  }
  .sheet .buttons,
  .sheet .entry {
    width: 360px;
  }
  .sheet input {
    flex: 1;
  }
  .sheet .buttons .primary {
    flex: 1 0 auto;
    max-width: calc(100% - 129px);
    /* Room for its focus ring. */
    margin-inline-end: 5px;
    padding: 0 8px;
  }
  .cabinet .sheet .secondary {
    flex: 0 1 auto;
    flex-direction: column;
    gap: 1px;
    min-width: 56px;
    padding: 0;
    border-radius: var(--arcade-radius, 12px);
    font-size: calc(11px - var(--_excess) / 2);
    line-height: 1;
  }
  .cabinet .sheet .secondary:not(:hover) {
    background: none;
  }
  .cabinet:not(.calm) .sheet .screen > * {
    animation: rise 0.35s ease-out;
  }
  @keyframes rise {
    from {
      translate: 0 -6px;
    }
  }
  .earlier {
    margin-block: -8px;
    padding: 0 8px;
    background: none;
    color: var(--_a);
    font-size: calc(13px - var(--_excess) / 2);
    text-decoration: underline;
    outline-offset: -8px;
  }
  .final {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    align-items: center;
    gap: 2px 10px;
    margin: 0;
    font-size: calc(clamp(12px, 3.8cqmin, 15px) - var(--_excess) / 2);
    font-weight: 600;
  }
  .final b {
    font-size: calc(clamp(28px, 11cqmin, 64px) - 2 * var(--_excess));
  }
  .final canvas {
    height: clamp(32px, 13cqmin, 72px);
  }
  .record {
    padding: 2px 10px;
    border: 1.5px solid var(--_a);
    border-radius: 14px;
  }
  .medals {
    display: flex;
    align-items: center;
    gap: 3px;
    margin-block: clamp(0px, 2cqh - 6px, 5px);
  }
  .medals span {
    margin-inline-start: 4px;
  }
  .medals i {
    flex: none;
    box-sizing: border-box;
    width: 1.35em;
    height: 1.35em;
    border: 1.5px dashed;
    border-radius: 50%;
  }
  .medals .earned {
    border: 1.5px solid #0006;
    background: radial-gradient(circle at 32% 28%, #fffc, #0000 55%) currentColor;
    box-shadow:
      0 0 0 2px currentColor inset,
      0 0 0 3px #0004 inset;
    forced-color-adjust: none;
  }
  /* The one thing that gives way, and scrolls, where the frame is too small for everything. */
  .screen > .reward {
    flex: 0 1 auto;
    box-sizing: border-box;
    min-height: 2em;
    max-height: max(4em, 16cqh);
    font-size: clamp(13px, 3.8cqmin, 16px);
    padding: 4px 14px;
    overflow: auto;
    outline-offset: -3px;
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
  .final .time {
    font-size: 1.4em;
    font-variant-numeric: tabular-nums;
  }
  @container (aspect-ratio > 1.2) and (width > 440px) {
    .cabinet.ended {
      grid-template: 'hud hud' 44px 'field sheet' minmax(0, 1fr) / minmax(0, 1fr) clamp(280px, 36cqw, 380px);
    }
    .sheet .screen {
      --_gap: clamp(4px, 4cqh - 6px, 18px);
      justify-content: safe center;
    }
    .screen > .reward {
      max-height: none;
    }
  }
  @container (aspect-ratio > 1.2) and (width > 440px) and (height > 420px) {
    /* A signed-in player's ending needs that room for a prize. */
    .sheet:not(:has(.winnings)) .buttons {
      flex-wrap: wrap;
    }
    .sheet:not(:has(.winnings)) .buttons .primary {
      width: 100%;
      max-width: none;
      margin-inline-end: 0;
    }
    .cabinet .sheet:not(:has(.winnings)) .secondary {
      flex-direction: row;
      gap: 6px;
      padding: 0 10px;
      font-size: calc(13px - var(--_excess) / 2);
    }
  }
`;
