import { css } from 'lit';

export const theme = css`
  div {
    --_accent: #b01a5c;
    --_on-accent: #fff;
    --_background: #fff6f4;
    --_text: #4a2038;
    --_face: ui-rounded, 'Arial Rounded MT Bold', system-ui, sans-serif;
    --_case: none;
    --_ratio: 1.5;
  }
  @container (width < 480px) {
    .sizer::before {
      --_ratio: 0.7;
    }
  }
`;
