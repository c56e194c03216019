import { html, raw } from 'hono/html';
import type { Markup } from '../../http/layout.js';
import { addressOf, isOwner, type Notice, type Section, type View, type Visit } from '../visit.js';
import { actionButton } from './form.js';
import { icon, type IconName } from './icons.js';
import { alert, type Content, copyable, note, typed } from './parts.js';
import { SCRIPT } from './script.js';
import { chosenOptionsStyle, STYLE } from './style.js';

export const MOST_COUNTED_NAMES = 99;

const SECTIONS: [section: Section, label: string, icon: IconName, isOwners?: true][] = [
  ['boards', 'Boards', 'podium'],
  ['names', 'Names', 'tag'],
  ['players', 'Players', 'search'],
  ['webhooks', 'Webhooks', 'send', true],
  ['admins', 'Admins', 'people', true],
  ['log', 'Log', 'clock', true],
];

const BRAND = html`<p class="brand">${icon('trophy')}Arcade admin</p>`;

function wholePage(title: string, kind: string, body: Content, style?: string): Markup {
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${title} · Arcade admin</title>
        <link rel="icon" href="data:," />
        ${[STYLE, style].map((sheet) => sheet && raw(`<style>${sheet}</style>`))}
      </head>
      <body class="${kind}">
        ${body}${raw(`<script>${SCRIPT}</script>`)}
      </body>
    </html>`;
}

function sectionLinks(visit: Visit, current: Section | undefined, waiting: number): Markup[] {
  const shown = waiting > MOST_COUNTED_NAMES ? `${MOST_COUNTED_NAMES}+` : waiting;
  const count = html`<span class="count">${shown}<span class="unseen">${' waiting'}</span></span>`;
  return SECTIONS.filter(([, , , isOwners]) => !isOwners || isOwner(visit)).map(
    ([section, label, picture]) =>
      html`<a
        href="${addressOf(section === 'boards' ? '' : section)}"
        aria-current="${String(section === current)}"
      >
        ${icon(picture)}${label}${section === 'names' && waiting > 0 && count}
      </a>`,
  );
}

function noticeOf(visit: Visit, { text, secret, lines, isWarning, undo }: Notice): Markup {
  return html`<div class="note ${isWarning ? 'warn' : 'good'}" role="status" tabindex="-1" autofocus>
    ${icon(isWarning ? 'alert' : 'done')}
    <div>
      <p>${text}</p>
      ${
        lines &&
        html`<ul class="lines">
          ${lines.map((each) => html`<li>${each}</li>`)}
        </ul>`
      }
      ${secret && copyable(secret, secret.startsWith('http') ? 'link' : 'secret')}
    </div>
    ${undo && actionButton(visit, undo.action, undo.fields, { label: 'Undo', look: 'quiet' })}
  </div>`;
}

/** Only the browser knows where it really is, so the page's script shows this if the server has guessed wrong. */
const wrongRootWarning = (root: string): Markup =>
  html`<div data-unless-at="${root}" hidden>
    ${note('warn', `The server takes its address to be ${root}, so its snippets and links are wrong. Start it with --public-url and the address that you see before “admin”.`)}
  </div>`;

/** `waiting` is how many names wait for approval. */
export function layout(visit: Visit, view: View, waiting: number): Markup {
  const { admin, notice, refused } = visit;
  return wholePage(
    view.tab ? `${view.tab} · ${view.title}` : view.title,
    'signed-in',
    html`<header class="top">
        ${BRAND}
        <nav class="sections" aria-label="Sections">${sectionLinks(visit, view.section, waiting)}</nav>
        <div class="who">
          <small>${typed(admin.name)}</small>
          ${actionButton(visit, 'sign-out', {}, { label: 'Sign out', look: 'quiet' })}
        </div>
      </header>
      <main>
        ${notice && noticeOf(visit, notice)}${refused && !refused.isShown && alert(refused.message)}
        ${isOwner(visit) && visit.isRootGuessed && wrongRootWarning(visit.root)}
        <div class="heading">
          <div>
            <h1>${typed(view.title)}</h1>
            ${view.subtitle && html`<div class="soft">${view.subtitle}</div>`}
          </div>
          ${view.button}
        </div>
        ${view.body}
      </main>`,
    chosenOptionsStyle(visit.games),
  );
}

/** For someone who may not be signed in. */
export function lonePage(title: string, ...body: Content[]): Markup {
  return wholePage(
    title,
    'alone',
    html`<main>
      <div class="card">
        ${BRAND}
        <h1>${title}</h1>
        ${body}
      </div>
    </main>`,
  );
}
