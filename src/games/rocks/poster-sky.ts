import type { PosterArt } from '../../contract/lit.js';
import { times } from '../../core/times.js';

type Svg = Parameters<PosterArt>[0];

const GRID_REACH = 770;
const BEND_REACH = 320;

/** A gradient, since a blur would be slow to draw and hold up Play. */
export const glowOf =
  (svg: Svg) =>
  (x: number, y: number, radius: number, colour: string, strength = 0.6): unknown => {
    const id = `glow${x}_${radius}`;
    const stop = (at: number): unknown =>
      svg`<stop offset=${at / 5} stop-color=${colour} stop-opacity=${strength * (1 - at / 5) ** 2} />`;
    return svg`<radialGradient id=${id}>${times(6, stop)}</radialGradient><circle cx=${x} cy=${y} r=${radius} fill="url(#${id})" />`;
  };

/** What lies behind both posters: the night, and the grid, which a blast at one place bends. */
export function sky(svg: Svg, blastX: number, blastY: number): unknown {
  const bent = (x: number, y: number): number[] => {
    const push = 1 + 0.7 * Math.exp(-(x * x + y * y) / 16000);
    return [blastX + x * push, blastY + y * push];
  };
  const places = times(56, (at) => at * 28 - GRID_REACH);
  // One path for the whole grid, or a point at every crossing, would be slow to draw and hold up Play.
  const line = (points: number[][]): unknown => svg`<path d="M${points.join()}" />`;
  const grid = places.map((at) => {
    const stops = [-GRID_REACH, ...places.filter((step) => Math.hypot(at, step) < BEND_REACH), GRID_REACH];
    return [line(stops.map((y) => bent(at, y))), line(stops.map((x) => bent(x, at)))];
  });
  return svg`<path d="M-2e3-2e3h5e3v5e3h-5e3z" fill="#050a1c" />${glowOf(svg)(200, 200, 700, '#15c')}<g fill="none" stroke="#59f4">${grid}</g>`;
}
