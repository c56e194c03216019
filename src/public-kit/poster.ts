import type { PosterArt, PosterFile } from '../contract/lit.js';
import { times } from '../core/times.js';
import type { GameDefinition } from './definition.js';

const [X, Y] = [450, 165];
const RAYS = 14;
const SPARKLE = 'M0-10Q1.5-1.5 10 0 1.5 1.5 0 10-1.5 1.5-10 0-1.5-1.5 0-10z';
/** The golden angle, in degrees, which scatters evenly. */
const SCATTER = 137.5;

/** Rays, rings and sparkles in the accent colour, round the game's hero if it has one. */
function plainArt(hero?: string): PosterArt {
  return (svg) => svg`<g transform="translate(${X} ${Y})" fill="currentColor">
    ${times(RAYS, (at) => svg`<path d="M0 0 1600-170V170z" transform="rotate(${(at * 360) / RAYS})" opacity=".06" />`)}
    ${[230, 170, 125].map((radius) => svg`<circle r=${radius} opacity=".07" />`)}
    <circle r="92" opacity=".22" />
    ${times(46, (at) => svg`<path d=${SPARKLE} transform="rotate(${at * SCATTER})translate(${135 + at * 9})rotate(${-at * SCATTER})scale(${0.5 + ((at * 7) % 5) / 4})" opacity=${0.3 + (at % 4) / 6} />`)}
    ${hero ? svg`<image href=${hero} x="-80" y="-80" width="160" height="160" />` : svg`<path d=${SPARKLE} transform="scale(7)" />`}
  </g>`;
}

/** A game's own picture is in its theme, where it can cover any shape of poster. */
export function posterOf({ poster, images: { hero } = {}, words }: GameDefinition, mode: string): PosterFile {
  const file = typeof hero === 'string' ? { src: hero } : hero;
  const isOnePicture = (file?.sliceX ?? 1) * (file?.sliceY ?? 1) === 1;
  return {
    tagline: words?.tagline,
    art: poster ? (svg) => svg`<g data-poster=${mode} />` : plainArt(isOnePicture ? file?.src : undefined),
  };
}
