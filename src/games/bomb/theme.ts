import { css } from 'lit';

export const theme = css`
  div {
    --_accent: #ffd83a;
    --_on-accent: #2a1404;
    --_background: #140c20;
    --_text: #f4eaff;
    --_face: ui-monospace, 'Cascadia Mono', Menlo, monospace;
    --_ratio: 1.3;
  }
  @container (width < 728px) {
    .sizer::before {
      --_ratio: 0.88;
      @media (pointer: coarse) {
        --_ratio: 0.75;
      }
    }
  }
`;
