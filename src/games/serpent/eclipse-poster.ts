import type { PosterArt } from '../../contract/lit.js';
import { times } from '../../core/times.js';
import { body, dusk, GOLD, head, INK, moonHead, ORANGE, PALE } from './poster-parts.js';

export const tagline = 'Two heads, one body. Ring the demons.';

/** The serpent closes a ring round three star demons, on a disc of light. */
export const art: PosterArt = (svg) =>
  svg`${dusk(svg)}${times(16, (at) => svg`<path transform="translate(450 160)rotate(${at * 22.5})" d="M-26-110L0-156 26-110" fill=${at % 2 ? ORANGE : GOLD} />`)}<circle cx="450" cy="160" r="110" fill=${PALE} />
    ${times(
      3,
      (at) =>
        svg`<g transform="translate(${[450, 408, 492][at]} ${at ? 180 : 118})"><path d="M0-42 10-21 33-26 22-5 41 9 18 14 18 38 0 23-18 38-18 14-41 9-22-5-33-26-10-21z" fill=${INK} stroke="#f33" stroke-width="3" /><path d="M-9 17V7C-34-24 34-24 9 7V17" fill=${PALE} /><path d="M-2 0-13-9-10 2M2 0 13-9 10 2" /></g>`,
    )}
    ${body(svg, 'M280 215Q450 330 620 215')}${body(svg, 'M450 266a105 105 0 1 1 1 0z')}
    ${moonHead(svg, 'translate(270 210)scale(-1 1)')}${head(svg, 'translate(630 210)', GOLD, ORANGE)}`;
