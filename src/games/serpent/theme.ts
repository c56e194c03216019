import { css } from 'lit';

export const theme = css`
  div {
    --_accent: #f7c548;
    --_on-accent: #221402;
    --_background: #0c1220;
    --_text: #f4ecd8;
    --_face: Optima, Candara, 'Noto Serif', Georgia, serif;
    --_tracking: 0.08em;
    --_ratio: 1.7;
  }
  /* A narrow court needs a squarer frame. */
  @container (width < 728px) {
    .sizer::before {
      --_ratio: 4/3;
    }
  }
  /* Eclipse's court is square. */
  @container (width > 480px) {
    :host([mode='eclipse']) .sizer::before {
      --_ratio: 1.15;
    }
  }
  @container (width < 480px) {
    .sizer::before {
      --_ratio: 1;
      @media (pointer: coarse) {
        --_ratio: 0.8;
      }
    }
  }
`;
