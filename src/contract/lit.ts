import type { css, CSSResult, html, render, svg, SVGTemplateResult } from 'lit';

/** The element's own copy of Lit. A second would add 5 kB, and break under a named Trusted Types policy. */
export interface Lit {
  html: typeof html;
  svg: typeof svg;
  css: typeof css;
  render: typeof render;
}

/** A style sheet for code that loads later, and so has no Lit of its own. */
export type Styles = (tag: typeof css) => CSSResult;

/** A poster's picture, on a field of 900 by 500. From x 170 to 730 always shows, and its backdrop must run on past every edge. */
export type PosterArt = (tag: typeof svg) => SVGTemplateResult;

/** What a mode's poster has of its own. It is fetched as the poster nears the view. */
export interface PosterFile {
  art: PosterArt;
  /** The line under the title, in English. */
  tagline?: string;
}
