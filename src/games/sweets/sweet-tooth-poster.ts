import type { PosterArt } from '../../contract/lit.js';
import { COCOA, CREAM, penFor } from './poster-parts.js';

export const tagline = 'Feed her cravings. Fight the plaque.';

/** At dusk she thinks of three cupcakes, and plaque closes in. */
export const art: PosterArt = (svg) => {
  const { shape, line, at, sweetly, cupcake, cone, wall } = penFor(svg);
  const plaque = [
    [0, 22, 45, 67].map((turn) =>
      at(0, 0, turn, 1, shape('M0-66 28-28 66 0 28 28 0 66-28 28-66 0-28-28z', '#7fb80c')),
    ),
    line('M0 0h0', '#b4e61e', 94),
    shape('M6-4 34-18Q34 14 6-4M-6-4-34-18Q-34 14-6-4', '#fff'),
    shape('M-20 30Q0 6 20 30z', COCOA),
  ];
  return svg`${[
    wall('#b488fa', '#c39dff'),
    line('M340 180h0', CREAM, 250),
    line('M530 120h130', '#fff', 110),
    line('M450 120h0', '#fff', 26),
    [524, 595, 666].map((x) => at(x, 122, 0, 0.42, cupcake)),
    at(780, 200, 14, 0.56, cone('#5fdcb0')),
    at(340, 176, 0, 1.25, sweetly),
    at(650, 250, 14, 0.7, plaque),
    at(540, 240, -14, 0.5, plaque),
    at(110, 170, -14, 0.7, plaque),
  ]}`;
};
