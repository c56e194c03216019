import type { Styles } from '../../contract/lit.js';

/** What every screen has, and the pause. */
export const screenStyles: Styles = (css) => css`
  .veil {
    position: absolute;
    inset: 44px 0 0;
    display: flex;
    padding: clamp(0px, 10cqmin - 30px, 24px);
    background: color-mix(in srgb, var(--_b) 45%, transparent);
  }
  /* A page that was opened from the poster lies over it. */
  :is(.off, .demo) .veil {
    top: 0;
    z-index: 1;
  }
  #cabinet:has(.veil) + .poster :is(button, .pages, .title, p) {
    visibility: hidden;
  }
  .waiting {
    animation: wait 0.4s step-end;
  }
  @keyframes wait {
    from {
      opacity: 0;
    }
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
  .banner,
  .count,
  .heading {
    font: var(--_weight, 800) calc(clamp(19px, 6.5cqmin, 40px) - var(--_excess)) / 1.1
      var(--arcade-font, var(--_face));
    letter-spacing: var(--_tracking);
    text-transform: var(--_case, uppercase);
  }
  .screen .news {
    max-width: 420px;
    margin: 0 auto;
    color: var(--_soft);
    font-size: calc(clamp(12px, 3.4cqmin, 15px) - var(--_excess) / 2);
    text-wrap: balance;
  }
  .news b {
    display: block;
    color: var(--_t);
  }
  .cabinet .count {
    position: absolute;
    inset: 6% 0 auto;
    display: grid;
    place-content: center;
    width: 1.7em;
    height: 1.7em;
    margin: auto;
    border-radius: 50%;
    background: color-mix(in srgb, var(--_b) 72%, transparent);
    box-shadow: 0 0 0 2px var(--_a);
    color: var(--_a);
    font-size: clamp(26px, 9cqmin, 48px);
    letter-spacing: 0;
    pointer-events: none;
  }
  .buttons,
  .row {
    display: flex;
    justify-content: center;
    gap: 6px;
  }
  .screen [part~='back'] .icon:dir(rtl) {
    scale: -1 1;
  }
  .buttons .primary {
    font-size: calc(1em - var(--_excess) / 2);
    line-height: 1.1;
    padding: 0 clamp(10px, 4cqw, 22px);
  }
  .cabinet .secondary {
    gap: 5px;
    padding: 0 clamp(6px, 2.5cqw, 14px);
    border-radius: var(--arcade-radius, 22px);
    background: color-mix(in srgb, var(--_t) 12%, var(--_b));
    color: var(--_t);
    font-size: calc(13px - var(--_excess) / 2);
    font-weight: 600;
    line-height: 1.1;
  }
  .cabinet .secondary:hover {
    background: color-mix(in srgb, var(--_t) 24%, var(--_b));
  }
  .secondary .icon {
    width: 18px;
    height: 18px;
  }
  .pause .buttons {
    flex-direction: column;
    width: 300px;
  }
  .pause .row > * {
    flex: 1;
  }
  .cabinet .page-buttons .secondary {
    flex-direction: column;
    gap: 2px;
    padding: 2px 0;
    border-radius: var(--arcade-radius, 12px);
    font-size: calc(11px - var(--_excess) / 2);
  }
  .cabinet .page-buttons .secondary:not(:hover) {
    background: none;
  }
  .pause {
    --_gap: clamp(7px, 4cqh - 6px, 16px);
  }
  @container (height < 300px) {
    .pause:has(.news) .heading {
      position: absolute;
      opacity: 0;
      pointer-events: none;
    }
  }
`;
