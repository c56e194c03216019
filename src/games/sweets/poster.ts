import type { PosterArt } from '../../contract/lit.js';
import { CREAM, HONEY, penFor, PINK } from './poster-parts.js';

export const tagline = 'Match three sweets. Feed a tired tooth.';

const MINT = '#5fdcb0';
const VIOLET = '#b488fa';

/** Sweetly under the shop's awning, with sweets on their way to her. */
export const art: PosterArt = (svg) => {
  const { shape, line, at, sweetly, cupcake, cone, wall } = penFor(svg);
  const colours = [PINK, HONEY, CREAM, MINT];
  const slice = [
    shape('M-84 4L44-62Q80-52 82-18V58L-84 72z', VIOLET),
    colours.map((colour, layer) =>
      line(`M-80 ${13 + layer * 14}L79 ${-6 + layer * 15}`, colour, 15, 'none', 'butt'),
    ),
  ];
  return svg`${[
    wall('#ffdbe7', '#ffebf1'),
    line('M450 200h0', CREAM, 280),
    colours.map((colour, row) =>
      line(`M-300 ${110 + row * 50}q200-90 400 0t400 0 400 0 400 0`, colour, 7, `9 ${131 + row * 23}`),
    ),
    at(292, 128, -14, 0.56, cupcake),
    at(768, 150, 14, 0.56, slice),
    at(612, 128, 14, 0.56, cone(MINT)),
    at(134, 150, -14, 0.56, cone(PINK)),
    at(238, 240, 8, 0.56, slice),
    at(664, 240, -8, 0.56, cupcake),
    at(450, 190, 0, 1.3, sweetly),
  ]}`;
};
