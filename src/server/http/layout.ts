import { html, raw } from 'hono/html';

export type Markup = ReturnType<typeof html>;

const STYLE = `
:root { color-scheme: light dark; --ink: #1d1b2e; --soft: #5b5872; --paper: #fbf8f2; --card: #fff; --line: #e8e2d6; --accent: #b01a5c; --mark: #fdeef4 }
@media (prefers-color-scheme: dark) {
  :root { --ink: #f4f0ff; --soft: #aaa6c6; --paper: #0e0d1b; --card: #191830; --line: #2c2a4a; --accent: #ffcb52; --mark: #37302f }
}
body { max-width: 760px; margin: auto; padding: 32px 14px; background: var(--paper); color: var(--ink); font: 17px/1.5 system-ui, sans-serif }
h1 { margin: 0; font-size: clamp(30px, 8vw, 48px); line-height: 1.1; letter-spacing: -0.03em; overflow-wrap: anywhere }
p { margin: 6px 0 20px; color: var(--soft) }
a { color: var(--accent) }
nav { display: flex; flex-wrap: wrap; gap: 6px; margin: 18px 0 }
nav a { padding: 10px 14px; border-radius: 22px; box-shadow: 0 0 0 1px var(--line) inset; color: inherit; font-size: 15px; font-weight: 600; line-height: 24px; text-decoration: none }
nav [aria-current='page'] { background: var(--ink); color: var(--paper); box-shadow: none }
nav .play { margin-left: auto; background: var(--accent); color: var(--paper); box-shadow: none }
table { width: 100%; overflow: hidden; border-spacing: 0; border: 1px solid var(--line); border-radius: 14px; background: var(--card); font-variant-numeric: tabular-nums }
th, td { padding: 10px clamp(6px, 2vw, 16px); text-align: right }
th { color: var(--soft); font-size: 13px }
td { border-top: 1px solid var(--line); color: var(--soft) }
.name { width: 100%; text-align: left; overflow-wrap: anywhere }
td.name, td.score { color: var(--ink); font-weight: 700 }
time { white-space: nowrap }
.name i { color: var(--soft); font-weight: 400 }
.kicker { margin: 0 0 4px; color: var(--accent); font-weight: 700; overflow-wrap: anywhere }
.moments { display: flex; flex-wrap: wrap; gap: 2px 24px; margin-top: -10px }
.moments time { color: var(--ink); font-weight: 600; white-space: normal }
.standing { margin: 0 0 10px }
#marked { background: var(--mark); scroll-margin: 40vh }
#marked .rank { box-shadow: 4px 0 var(--accent) inset; color: var(--ink); font-weight: 700 }
.own #marked .name > * { margin-right: 8px }
.own #marked .name::after { content: 'You'; display: inline-block; padding: 0 8px; border-radius: 10px; background: var(--accent); color: var(--paper); font-size: 13px }
.gap td { padding: 0; text-align: center; letter-spacing: 4px }
@media (forced-colors: active) { #marked { outline: 2px solid Highlight; outline-offset: -2px } }
@media (width < 520px) { .date { display: none } nav { gap: 4px } nav a { padding: 10px 11px; font-size: 14px } }
@media (width < 350px) { tr > :nth-child(4) { display: none } table { font-size: 15px } }
`;

/** These pages hold players' names, so they may run no script but the server's own files. A kit game's sounds are data: addresses. */
const POLICY =
  "default-src 'self'; style-src 'unsafe-inline'; img-src data:; connect-src 'self' data:; base-uri 'none'";

export const headOf = (title: string, style: string): Markup =>
  html`<meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <meta http-equiv="Content-Security-Policy" content=${raw(`"${POLICY}"`)} />
    <title>${title}</title>
    <link rel="icon" href="data:," />
    ${raw(`<style>${style}</style>`)}`;

export function layout(title: string, body: Markup): Markup {
  return html`<!doctype html>
    <html lang="en">
      <head>
        ${headOf(title, STYLE)}
      </head>
      <body>
        <main>${body}</main>
      </body>
    </html>`;
}

export const errorPage = (message: string): Markup =>
  layout(
    'Not available',
    html`<h1>Not available</h1>
      <p>${message}</p>`,
  );
