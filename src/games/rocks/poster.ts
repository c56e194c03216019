import type { PosterArt } from '../../contract/lit.js';

export const tagline = 'Break the rocks. Dodge the saucers.';

const ROCKS = [
  'M-38-16-18-40 4-28 24-38 42-12 26 4 40 22 12 42-8 30-28 36-42 12z',
  'M-40-8-26-34 10-42 14-24 38-20 40 14 18 38-12 40-16 22-34 22z',
];
const FIELD = [
  [265, 120, 1.5],
  [650, 240, 1.1],
  [130, 215, 0.8],
  [790, 70, 1.3],
  [215, 250, 0.35],
  [660, 20, 0.3],
  [40, 60, 0.6],
  [860, 260, 0.45],
  [330, -110, 0.9],
  [610, -70, 0.5],
  [940, 120, 0.8],
  [-70, 200, 1.2],
];
/** Faint strokes, one over another. A blur would be worked out again in each frame of the drift, and hold up Play. */
const HALO_WIDTHS = [22, 17, 13, 9, 6];

/** The ship shoots a rock apart under a saucer. All of it is in the accent colour. */
export const art: PosterArt = (svg) => {
  // They drift for a few seconds only: a poster that never rests would be rude to the page.
  const seconds = matchMedia('(prefers-reduced-motion)').matches ? 0.01 : 5;
  const line = (path: string, place: string, drift = 0): unknown =>
    svg`<path d=${path} transform=${place} vector-effect="non-scaling-stroke"><animateTransform attributeName="transform" type="rotate" additive="sum" values="${drift} 70 0;0 70 0" dur=${seconds} calcMode="spline" keySplines="0 0 .4 1" /></path>`;
  const picture = svg`${FIELD.map(([x, y, size], at) => line(ROCKS[at % 2], `translate(${x} ${y})scale(${size})rotate(${at * 77})`, 30))}
    ${line('M42 0-30 27-18 0-30-27zM-28 11-66 0-28-11M58 0h16M96 0h16M134 0h16', 'translate(400 240)rotate(-2)rotate(-36)')}
    ${line('M-38-26-14-50M-2-40l24-14M40-42l20 26M48 4l18 20M46 44 16 60M0 46l-26 8M-20-14l-8-5M4-18l2-9M20-4l9-3M16 16l6 7M-8 20l-3 9M66-50l5-5M-50-56l-4-6M84 0h7M60 62l4 6', 'translate(565 105)')}
    ${line('M-38 0h76L17 14h-34zM-38 0l22-12h32L38 0M-16-12l7-14h18l7 14', 'translate(430 70)')}`;
  // Forced colours may turn the frame behind it white.
  return svg`<path d="M-2e3-2e3h5e3v5e3h-5e3z" fill="var(--_b)" /><g fill="none" stroke="currentColor" stroke-linejoin="round" stroke-linecap="round">
<path d="M-200-150q600 90 1300 20t-1300 150 1300 130-1300 110 1300 70" stroke-width="2" stroke-dasharray="0 61 0 113" opacity=".6" />
      ${HALO_WIDTHS.map((width) => svg`<g stroke-width=${width} stroke-opacity=${0.6 / width}>${picture}</g>`)}<g stroke-width="2.5">${picture}</g><g stroke="#fff" stroke-width=".8">${picture}</g>
    </g>`;
};
