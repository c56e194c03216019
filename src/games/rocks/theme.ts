import { css } from 'lit';

export const theme = css`
  div {
    --_accent: #6dffb8;
    --_on-accent: #03140c;
    --_background: #030608;
    --_text: #e2f5ec;
    --_weight: 300;
    --_tracking: 0.08em;
    --_ratio: 1.35;
  }
  .title {
    text-shadow: 0 0 0.3em;
  }
  @container (width < 728px) {
    .sizer::before {
      --_ratio: 0.9;
      @media (pointer: coarse) {
        --_ratio: 0.76;
      }
    }
  }
  /* Break's table lies on its side for as long as that leaves it large enough. */
  @container (520px < width < 728px) {
    :host([mode='break']) .sizer::before {
      --_ratio: 1.15;
    }
  }
`;
