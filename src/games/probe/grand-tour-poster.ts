import type { PosterArt } from '../../contract/lit.js';
import { times } from '../../core/times.js';

export const tagline = 'Seven worlds. One tank. Fall to the Sun.';

/** The probe rounds a world, which takes colour behind it, on its way to the Sun. */
export const art: PosterArt = (svg) => {
  const light = (name: string, x: number, y: number, radius: number, colour: string): unknown =>
    svg`<radialGradient id=${name}><stop stop-color=${colour} /><stop offset="1" stop-color=${colour} stop-opacity="0" /></radialGradient>
      <circle cx=${x} cy=${y} r=${radius} fill="url(#${name})" />`;
  const line = (path: string, colour: string, width: number, dashes = ''): unknown =>
    svg`<path d=${path} stroke=${colour} stroke-width=${width} stroke-dasharray=${dashes} />`;
  return svg`${light('a', 330, 120, 700, '#26348c')}${light('b', 740, 230, 420, '#b4507c')}
    ${times(200, (at) => svg`<circle cx=${((at * at * 37 + at * 91) % 1100) - 100} cy=${((at * 173) % 560) - 180} r=${at % 9 ? 0.7 : 1.5} fill="#cde" />`)}
    ${light('c', 710, 235, 170, '#fb5')}${light('d', 710, 235, 48, '#fff')}${light('i', 150, 20, 300, '#1ac8')}
    <g transform="translate(385 165)" fill="none" stroke-linecap="round">
      ${light('e', 0, 0, 200, '#2cd8ff')}
      <filter id="f" x="0" y="0" width="1" height="1" color-interpolation-filters="sRGB">
        <feTurbulence type="fractalNoise" baseFrequency=".016" numOctaves="5" seed="4" />
        <feColorMatrix values="2 0 0 0 -.5 2 0 0 0 -.5 2 0 0 0 -.5 0 0 0 0 1" />
        <feComponentTransfer><feFuncR type="table" tableValues="0 0 .1 .2 .9 .3 .1 1" /><feFuncG type="table" tableValues=".1 .2 .4 .7 .9 .7 .4 1" /><feFuncB type="table" tableValues=".3 .5 .7 .9 .6 .3 .2 1" /></feComponentTransfer>
        <feComposite in2="SourceGraphic" operator="in" />
      </filter>
      <circle r="96" fill="#fff" filter="url(#f)" />
      <radialGradient id="h" cx=".1" cy=".4" r=".8"><stop offset=".6" stop-opacity="0" /><stop offset="1" stop-color="#012" stop-opacity=".9" /></radialGradient>
      <circle r="96" fill="url(#h)" stroke="#8ef" stroke-width="1.5" />
      ${line('M36 99A105 105 0 1 1 67-80', '#fc4', 5, '18 9')}${line('M-20 150A146 146 0 0 1-30-135Q40-150 92-110', '#fc48', 3)}
      <path d="M92-110 30-91A96 96 0 0 1 84-46z" fill="#fe98" />${line('M92-110Q140-70 175-10T300 64', '#fff', 4, '0 14')}
      <g transform="translate(92-110)">
        ${light('g', 0, 0, 44, '#fff9')}
        ${times(3, (at) => svg`<path d="M9-7h36V7H9zm12 0V7m12 0V-7" transform="rotate(${at * 120 - 20})" fill="#37f" stroke="#def" stroke-width="1.5" />`)}
        <circle r="9" fill="#fff" stroke="#f92" stroke-width="6" />
      </g>
    </g>`;
};
