import type { PosterArt } from '../../contract/lit.js';
import { times } from '../../core/times.js';

export const tagline = 'No guidance. No brakes. Every second is data.';

const ROCKS = [
  [655, 215, 1.25],
  [215, 205, 0.6],
  [585, 52, 0.5],
  [110, 120, 1],
  [820, 90, 0.6],
  [420, -70, 0.7],
];

/** The probe burns across the Milky Way, among sunlit ice. */
export const art: PosterArt = (svg) => {
  const shape = (path: string, fill: string): unknown => svg`<path d=${path} fill=${fill} />`;
  const light = (
    name: string,
    x: number,
    y: number,
    width: number,
    height: number,
    colour: string,
    turn = 0,
  ): unknown =>
    svg`<radialGradient id=${name}><stop stop-color=${colour} /><stop offset="1" stop-color=${colour} stop-opacity="0" /></radialGradient>
      <ellipse rx=${width} ry=${height} transform="translate(${x} ${y})rotate(${turn})" fill="url(#${name})" />`;
  const star = (at: number): unknown =>
    svg`<circle cx=${((at * at * 37 + at * 91) % 1100) - 100} cy=${((at * 173) % 560) - 180} r=${at % 9 ? 0.9 : 1.8} fill=${['#ffbd6f', '#fff', '#cad8ff'][at % 3]} />`;
  const rock = ([x, y, size]: number[]): unknown =>
    svg`<g transform="translate(${x} ${y})scale(${size})">
      ${shape('M-52-8-40-36-14-42 4-54 36-40 54-8 44 14 46 34 12 52-20 44-42 26z', '#28348c')}${shape('M-52-8-40-36-14-42 4-54 36-40 20-26-30 12-42 26z', '#d0f4ff')}
      ${shape('M-34-8-24-26 2-34 24-26 32-4 24 18 4 28-30 14z', '#6890d8')}
      <path d="M-24-26-8-6 24 18M-8-6 4 28" fill="none" stroke="#d0f4ff" />
    </g>`;
  return svg`${light('a', 450, 170, 900, 330, '#28388c', -18)}${light('b', 520, 170, 560, 100, '#8c5cc8', -18)}${light('c', 580, 150, 260, 54, '#f8a890', -18)}
    ${times(260, star)}
    ${light('d', 265, 70, 70, 70, '#ffd8a080')}${light('e', 265, 70, 110, 3, '#fff')}${light('f', 265, 70, 3, 70, '#fff')}${light('g', 265, 70, 15, 15, '#fff')}
    ${ROCKS.map(rock)}
    <g transform="translate(445 168)rotate(-28)scale(4)" stroke-width=".5">
      ${light('h', -26, 0, 26, 6, '#ff9c5c')}${light('i', -20, 0, 14, 4, '#fff')}
      <path d="M-5.5-25h11v15h-11zm0 35h11v15h-11zM0-25v50M-5.5-20h11m-11 5h11m-11 30h11m-11 5h11" fill="#3c6ce0" stroke="#dce8ff" />
      ${shape('M-9-2Q-13-3-17-5V5Q-13 3-9 2z', '#ffd890')}${shape('M-9-4l4-4H5l3 4v8L5 8H-5l-4-4z', '#f07c14')}${shape('M-9-4l4-4H5l3 4L-9 3z', '#ffb44c')}
      <circle r="2.4" fill="#58b8f0" stroke="#fff" /><path d="M13-6l7 6-7 6m-1-6h8" fill="none" stroke="#fff" />${shape('M14-10Q2 0 14 10Q12 0 14-10', '#fff')}
    </g>`;
};
