// The poster and the words for a page that has replaced Sweetly. Its hero isn't fetched before Play, so a covered dish stands in.
import type { WithoutHero } from '../../contract/own-art.js';
import { CLASSIC } from '../../core/modes.js';
import { CREAM, HONEY, penFor, PINK } from './poster-parts.js';
import * as english from './words/own-hero/en.js';

const MINT = '#5fdcb0';

export const artFor: WithoutHero['artFor'] = (mode) => (svg) => {
  const { shape, line, at, cupcake, cone, wall } = penFor(svg);
  const dish = [
    shape('M-14 44H14L20 66H46V78H-46V66H-20z', PINK),
    shape('M-11-50A14 14 0 1 1 11-50z', HONEY),
    shape('M-80 32C-80-80 80-80 80 32z', '#fff'),
    line('M-56 8Q-52-24-24-32', '#cfe4ff', 9),
    shape('M-96 32H96Q94 48 76 48H-76Q-94 48-96 32', HONEY),
  ];
  const sparkle = shape('M0-24Q4-4 24 0Q4 4 0 24Q-4 4-24 0Q-4-4 0-24', '#ffe56b');
  return svg`${[
    mode === CLASSIC ? wall('#ffdbe7', '#ffebf1') : wall('#b488fa', '#c39dff'),
    line('M450 190h0', CREAM, 270),
    at(268, 170, -14, 0.62, cupcake),
    at(634, 170, 14, 0.62, cone(MINT)),
    at(120, 190, -14, 0.56, cone(PINK)),
    at(780, 190, 14, 0.56, cupcake),
    at(450, 172, 0, 1.2, dish),
    at(548, 104, 0, 0.9, sparkle),
    at(358, 112, 0, 0.6, sparkle),
  ]}`;
};

export const wordsFor: WithoutHero['wordsFor'] = async (mode, language) => {
  const translate = async (): Promise<typeof english | undefined> =>
    import(`./words/own-hero/${language}.js`);
  const { classic, orders } = (language && (await translate().catch(() => undefined))) || english;
  return mode === CLASSIC ? classic : { ...classic, ...orders };
};
