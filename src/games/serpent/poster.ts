import type { PosterArt } from '../../contract/lit.js';
import { times } from '../../core/times.js';
import { body, dusk, GOLD, head, JADE, moonHead, ORANGE, PALE } from './poster-parts.js';

export const tagline = 'Gather offerings. Lead with head or tail.';

/** The feathered serpent, with a face at each end, crosses the rising sun. */
export const art: PosterArt = (svg) =>
  svg`${dusk(svg)}
    <g transform="translate(450 165)scale(.9)" stroke="#8f3f12" stroke-width="2">
      ${times(16, (at) => svg`<path transform="rotate(${at * 22.5})" d=${at % 2 ? 'M-13-110v-24h7v-12h12v12h7v24' : 'M-26-110L0-168 26-110'} fill=${at % 2 ? ORANGE : GOLD} />`)}
      <circle r="116" fill=${ORANGE} />
      <circle r="100" fill="none" stroke-width="16" stroke-dasharray="16 10.18" />
      <circle r="84" fill=${PALE} />
    </g>
    ${body(svg, 'M270 190C330 190 300 270 360 260S390 130 450 150 470 280 540 260 540 130 620 130')}
    ${moonHead(svg, 'translate(270 184)scale(-.9 .9)')}${head(svg, 'translate(620 128)', JADE, ORANGE)}`;
