// The pieces that pages are made of. The build drops a line break beside a tag, so no sentence here has a tag inside it.
import { html } from 'hono/html';
import type { Markup } from '../../http/layout.js';
import { icon, type IconName } from './icons.js';

export type Content = Markup | string | false | null | undefined | readonly Content[];
export type Tone = 'plain' | 'good' | 'warn' | 'bad';
export type Look = 'plain' | 'main' | 'danger' | 'quiet';

const TONE_ICONS: Record<Tone, IconName> = { plain: 'info', good: 'done', warn: 'alert', bad: 'alert' };

export const together = (...parts: Content[]): Markup => html`${parts}`;

export const paragraph = (text: Content): Markup => html`<p class="soft">${text}</p>`;

/** What somebody typed, which may run from right to left. */
export const typed = (text: string): Markup => html`<bdi translate="no">${text}</bdi>`;

export const code = (text: string): Markup => html`<code translate="no">${text}</code>`;

export const badge = (tone: Tone, text: string): Markup => html`<span class="badge ${tone}">${text}</span>`;

export const line = (...parts: Content[]): Markup => html`<div class="line">${parts}</div>`;

export const stack = (...parts: Content[]): Markup => html`<div class="stack">${parts}</div>`;

export const columns = (...cards: Content[]): Markup => html`<div class="columns">${cards}</div>`;

export const link = (address: string, label: Content): Markup => html`<a href="${address}">${label}</a>`;

export const linkButton = (
  address: string,
  label: string,
  look: Look = 'plain',
  picture?: IconName,
): Markup => html`<a class="button ${look}" href="${address}">${picture && icon(picture)}${label}</a>`;

export function card(heading: string, ...body: Content[]): Markup {
  return html`<section class="card">
    <h2>${heading}</h2>
    ${body}
  </section>`;
}

export const folded = (summary: string, body: Content, isOpen = false): Markup =>
  html`<details ${isOpen && 'open'}>
    <summary>${summary}</summary>
    ${body}
  </details>`;

export function note(tone: Tone, text: string, ...more: Content[]): Markup {
  return html`<div class="note ${tone}">
    ${icon(TONE_ICONS[tone])}
    <div>
      <p>${text}</p>
      ${more}
    </div>
  </div>`;
}

/** It takes the focus, which scrolls to it and has a screen reader say it. */
export const alert = (message: string): Markup =>
  html`<div role="alert" tabindex="-1" autofocus>${note('bad', message)}</div>`;

export const empty = (picture: IconName, text: string): Markup =>
  html`<p class="empty">${icon(picture)}${text}</p>`;

export function copyable(text: string, what: string, more?: Content): Markup {
  return html`<div class="copyable line">
    <pre translate="no">${text}</pre>
    <button class="button" type="button" data-copy hidden>
      ${icon('copy')}<span aria-live="polite">Copy the ${what}</span>
    </button>
    ${more}
  </div>`;
}

type Pairs = readonly (readonly [label: string, value: Content] | false)[];

function definitions(kind: string, pairs: Pairs): Markup {
  const definition = (label: string, value: Content): Markup =>
    html`<div>
      <dt>${label}</dt>
      <dd>${value}</dd>
    </div>`;
  return html`<dl class="${kind}">${pairs.map((pair) => pair && pair[1] && definition(...pair))}</dl>`;
}

/** A pair without a value is left out, here and in `figures`. */
export const facts = (...pairs: Pairs): Markup => definitions('facts', pairs);

export const figures = (...pairs: Pairs): Markup => definitions('figures', pairs);

export interface Row {
  before?: Content;
  title: Content;
  /** Where a tap anywhere on the row leads. */
  to?: string;
  details?: Content[];
  after?: Content;
}

/** Leaves out the parts that are missing. */
export const dotted = (parts: Content[]): Markup =>
  together(parts.filter(Boolean).flatMap((part, at) => (at ? [' · ', part] : [part])));

function row({ before, title, to, details, after }: Row): Markup {
  return html`<li>
    ${before}
    <div class="about">
      ${to ? html`<a class="whole" href="${to}">${title}</a>` : html`<span>${title}</span>`}
      ${details && html`<small>${dotted(details)}</small>`}
    </div>
    ${after}${to && icon('onward')}
  </li>`;
}

export function rows(items: Row[], whenEmpty: Content, { wrapping = false } = {}): Content {
  if (!items.length) return whenEmpty;
  return html`<ul class="rows ${wrapping && 'wrapping'}">
    ${items.map(row)}
  </ul>`;
}

export function tabs(label: string, all: [address: string, name: string, isCurrent: boolean][]): Markup {
  return html`<nav class="tabs" aria-label="${label}">
    ${all.map(([address, name, isCurrent]) => html`<a href="${address}" aria-current="${isCurrent ? 'page' : 'false'}">${name}</a>`)}
  </nav>`;
}
