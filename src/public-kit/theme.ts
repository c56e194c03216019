import { css, type CSSResult, unsafeCSS } from 'lit';
import { contrastOf } from '../dom/hex-colour.js';
import type { GameDefinition } from './definition.js';
import { fieldOf } from './field.js';
import { inMode } from './modes.js';
import { coloursOf } from './colours.js';

const HUD_PX = 44;
const THUMBS_PX = 76;
/** The ending needs this much, and a taller game would not fit a laptop's window. */
const LOWEST_PX = 380;
const TALLEST_PX = 680;

/** The mark comes as the poster nears the view, and only then is the picture fetched. */
function posterRule(definition: GameDefinition, mode: string): string {
  const { poster } = inMode(definition, mode);
  return poster
    ? `slot > svg:has([data-poster="${mode}"]) { background: url(${JSON.stringify(poster)}) 50% 35% / cover }`
    : '';
}

/** Its colours, its poster and its proportions. `checkDefinition` has seen that the colours and the font are only that. */
export function themeOf(
  definition: GameDefinition,
  modes: readonly string[],
  hasButtons: boolean,
): CSSResult {
  const { accent, background, text } = coloursOf(definition);
  const { width, height } = fieldOf(definition);
  const { theme: { font = 'system-ui, sans-serif' } = {} } = definition;
  return css`
    div {
      --_accent: ${unsafeCSS(accent)};
      --_on-accent: ${unsafeCSS(contrastOf(accent, '#000') > contrastOf(accent, '#fff') ? '#000' : '#fff')};
      --_background: ${unsafeCSS(background)};
      --_text: ${unsafeCSS(text)};
      --_face: ${unsafeCSS(font)};
    }
    .sizer::before {
      --_bars: ${HUD_PX}px;
      aspect-ratio: auto;
      height: clamp(${LOWEST_PX}px, ${height / width} * 100cqw + var(--_bars), ${TALLEST_PX}px);
      @media (pointer: coarse) {
        --_bars: ${HUD_PX + (hasButtons ? THUMBS_PX : 0)}px;
      }
    }
    .cabinet .picture canvas {
      object-fit: contain;
    }
    /* A little smaller than ours, whose titles are known to be short. */
    .poster .title {
      font-size: calc(clamp(24px, min(12cqh, 9.5cqw), 84px) - 2 * var(--_excess));
    }
    .cabinet .banner {
      text-shadow:
        0 0 0.1em var(--_b),
        0 0.05em 0.3em var(--_b);
    }
    /* Or two figures that end and begin with a number would read as one. */
    .cabinet .status {
      gap: clamp(4px, 1.2cqw, 12px);
    }
    .status > span + span {
      padding-inline-start: clamp(4px, 1.2cqw, 12px);
      border-inline-start: 1px solid color-mix(in srgb, var(--_t) 35%, transparent);
    }
    ${unsafeCSS(modes.map((mode) => posterRule(definition, mode)).join(''))}
  `;
}
