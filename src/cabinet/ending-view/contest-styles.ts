import type { Styles } from '../../contract/lit.js';

/** A contest's ending has more to say, so it takes room from the scene and from its own gaps. */
export const contestStyles: Styles = (css) => css`
  .winnings {
    width: 360px;
  }
  .winnings:not(:has(.prize)) {
    position: absolute;
  }
  /* As on the poster, it can still be pressed, since the reason may have passed. */
  .sheet:has(.last) .primary {
    background: none;
    box-shadow: 0 0 0 1.5px inset;
    color: var(--_t);
    font-weight: 400;
  }
  @container (aspect-ratio > 1.2) and (width > 440px) {
    .cabinet.ended:has(.winnings, [part='tries']) {
      grid-template-columns: minmax(0, 1fr) clamp(340px, 50cqw, 420px);
    }
    .sheet .screen:has(.winnings, [part='tries'], .answers) {
      --_gap: clamp(4px, 4cqh - 11px, 18px);
    }
    /* These come back once the question is answered. */
    .sheet:has(.answers) :is(.medals, .reward) {
      display: none;
    }
  }
  /* What can be done without, where the frame is too small for everything. */
  @container (height < 340px) {
    .sheet:has(.prize, .answers) .medals,
    .sheet:has(.answers) .reward {
      display: none;
    }
  }
  @container (height < 300px) {
    .sheet:has(.prize, .answers) .heading {
      position: absolute;
      clip-path: inset(50%);
    }
  }
`;
