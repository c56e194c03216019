import type { Styles } from '../contract/lit.js';

/** A demo shows through the poster. */
export const demoStyles: Styles = (css) => css`
  .watching {
    top: 44px;
    padding-bottom: 4cqh;
  }
  .watching slot > svg {
    opacity: 0;
  }
  .watching ::slotted(*),
  .watching p {
    display: none;
  }
  .watching .title {
    padding: 6px 16px;
    border-radius: 12px;
    background: var(--_b);
    box-shadow: 0 2px 14px #0006;
    font-size: clamp(20px, 7cqmin, 44px);
  }
  .demo:has(.veil) .tool {
    visibility: hidden;
  }
`;
