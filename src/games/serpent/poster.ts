import type { PosterArt } from '../../contract/lit.js';
import { times } from '../../core/times.js';

export const tagline = 'Gather offerings. Lead with head or tail.';

const INK = '#070c16';
const GOLD = '#f7c548';
const RED = '#e5483c';
const JADE = '#27b86c';
const TEAL = '#35d6cf';
const BODY = 'M150 236C200 300 270 290 290 220S370 130 405 215 520 285 545 215 560 135 610 130';

/** The feathered serpent crosses the rising sun, above a temple. */
export const art: PosterArt = (svg) => {
  const plumes = (count: number, from: number): unknown =>
    times(
      count,
      (at) =>
        svg`<g transform="rotate(${from + at * 20})scale(${at % 2 ? 0.9 : 1})"><path d="M0 0Q55-30 100 0Q55 30 0 0" fill=${at % 2 ? TEAL : RED} /><path d="M74-12L100 0 74 12 82 0z" fill=${GOLD} stroke="none" /></g>`,
    );
  const body = (colour: string, width: number, dashes = 'none', cap = 'round'): unknown =>
    svg`<path d=${BODY} fill="none" stroke=${colour} stroke-width=${width} stroke-dasharray=${dashes} stroke-linecap=${cap} />`;
  const temple = (x: number, y: number, size: number): unknown =>
    svg`<path transform="translate(${x} ${y})scale(${size})" fill="#111a33" d="M-22 0h44v8h-4v20h18l6 24h16l6 24h16l6 24h16l9 120h-222l9-120h16l6-24h16l6-24h16l6-24h18v-20h-4zM-6 14v14h12v-14z" />`;
  return svg`<radialGradient id="sky" gradientUnits="userSpaceOnUse" cx="450" cy="180" r="470"><stop stop-color="#ee8a26" /><stop offset=".38" stop-color="#6b2a48" /><stop offset="1" stop-color="#111a33" /></radialGradient>
    <path d="M-2e3-2e3h5e3v5e3h-5e3z" fill="url(#sky)" />
    ${times(60, (at) => svg`<circle cx=${(at * at * 37) % 900} cy=${((at * 71) % 350) - 80} r=${0.6 + (at % 3) / 2} fill="#fff1b8" />`)}
    <g transform="translate(450 165)scale(.9)" stroke="#8f3f12" stroke-width="2">
      ${times(16, (at) => svg`<path transform="rotate(${at * 22.5})" d=${at % 2 ? 'M-13-110v-24h7v-12h12v12h7v24' : 'M-26-110L0-168 26-110'} fill=${at % 2 ? '#ee8a26' : GOLD} />`)}
      <circle r="116" fill="#ee8a26" />
      <circle r="100" fill="none" stroke-width="16" stroke-dasharray="16 10.18" />
      <circle r="84" fill=${GOLD} /><circle r="62" fill="#fff1b8" stroke="none" />
    </g>
    ${temple(70, 222, 0.9)}${temple(800, 180, 1.25)}
    
    <g transform="translate(70 14)scale(.9)" stroke=${INK} stroke-width="3" stroke-linejoin="round">
      <g transform="translate(156 242)">${plumes(5, 188)}</g>
      ${body(INK, 64, '17 9', 'butt')}${body(RED, 59, '13 13', 'butt')}${body(INK, 48)}${body('#0d6243', 42)}${body(JADE, 32)}${body('#0d6243', 22, '0 30')}${body(GOLD, 17, '0 30')}${body(RED, 7, '0 30')}
      <g transform="translate(596 128)">
        ${plumes(7, 168)}
        <path d="M50 16Q84 30 100 14l14-10m-14 10 17 5" fill="none" stroke=${RED} stroke-width="5" />
        <path d="M0 0H66L58 34H0" fill="#6b2a48" /><path d="M50 2l6 20 7-20M32 4l4 13 6-13M48 34l5-13 5 13" fill="#fff1b8" />
        <path d="M-24-4C-22-38 20-42 38-22L62-20C68-34 86-26 80-8Q78 3 62 3H24Q8 14 26 28L62 32Q66 46 46 47L4 42Q-26 32-24-4" fill=${JADE} />
        <circle cx="14" cy="-12" r="10" fill="#fff1b8" /><circle cx="17" cy="-12" r="3.5" fill=${INK} />
        <path d="M-4-18Q8-34 30-22" fill="none" stroke=${GOLD} stroke-width="6" />
      </g>
    </g>`;
};
