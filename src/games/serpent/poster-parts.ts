import type { PosterArt } from '../../contract/lit.js';
import { times } from '../../core/times.js';

type Svg = Parameters<PosterArt>[0];

export const INK = '#1a0f1c';
export const GOLD = '#f7c548';
export const JADE = '#27b86c';
export const ORANGE = '#ee8a26';
export const PALE = '#fff1b8';

export const dusk = (svg: Svg): unknown =>
  svg`<radialGradient id="sky" gradientUnits="userSpaceOnUse" cx="450" cy="180" r="470"><stop stop-color=${ORANGE} /><stop offset=".4" stop-color="#6b2a48" /><stop offset="1" stop-color="#111a33" /></radialGradient>
    <path d="M-2e3-2e3h5e3v5e3h-5e3z" fill="url(#sky)" />
${times(60, (at) => svg`<circle cx=${(at * at * 37) % 900} cy=${((at * 71) % 350) - 80} r=${0.6 + (at % 3) / 2} fill=${PALE} />`)}`;

export function body(svg: Svg, path: string): unknown {
  const line = (colour: string, width: number, dashes = 'none'): unknown =>
    svg`<path d=${path} fill="none" stroke=${colour} stroke-width=${width} stroke-dasharray=${dashes} stroke-linecap="round" />`;
  return [
    line(ORANGE, 60, '0 30'),
    line(INK, 48),
    line(JADE, 40),
    line(INK, 22, '0 30'),
    line(GOLD, 17, '0 30'),
  ];
}

/** In profile, facing right. */
export const head = (svg: Svg, place: string, skin: string, plume: string): unknown =>
  svg`<g transform=${place} stroke=${INK} stroke-width="3" stroke-linejoin="round">${times(
    7,
    (at) =>
      svg`<path transform="rotate(${168 + at * 20})" d="M0 0Q55-30 ${at % 2 ? 86 : 100} 0Q55 30 0 0" fill=${at % 2 ? '#35d6cf' : plume} />`,
  )}<path d="M0 0H66L58 34H0" fill="#6b2a48" /><path d="M50 2l6 20 7-20M32 4l4 13 6-13" fill=${PALE} />
    <path d="M-24-4C-22-38 20-42 38-22L62-20C68-34 86-26 80-8Q78 3 62 3H24Q8 14 26 28L62 32Q66 46 46 47L4 42Q-26 32-24-4" fill=${skin} />
    <circle cx="14" cy="-12" r="10" fill=${PALE} /><circle cx="17" cy="-12" r="3" fill=${INK} /></g>`;

export const moonHead = (svg: Svg, place: string): unknown => head(svg, place, '#cfdcf5', '#5468d8');
