import { css } from 'lit';

export const theme = css`
  div {
    --_accent: #ffb45c;
    --_on-accent: #241202;
    --_background: #0a0f24;
    --_text: #e8eeff;
    --_weight: 500;
    --_tracking: 0.16em;
    --_ratio: 1.63;
  }
  @container (width < 600px) {
    .sizer::before {
      --_ratio: 1;
      @media (pointer: coarse) {
        --_ratio: 0.72;
      }
    }
  }
`;
