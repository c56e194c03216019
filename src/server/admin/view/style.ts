import type { Games } from '../../games/games.js';

const COLOURS = `
:root {
  color-scheme: light dark;
  --ink: #1d1b2e; --soft: #5b5872; --paper: #f8f4ec; --card: #fff; --line: #e8e2d6; --edge: #8f8a9e; --well: #f6f2ea;
  --accent: #b01a5c; --on-accent: #fff; --tint: #fbe9f1;
  --good: #17663f; --good-tint: #e0f4e8; --warn: #7a4a00; --warn-tint: #fff0cf; --bad: #a8231b; --bad-tint: #fde8e5;
  --shadow: 0 1px 2px #1d1b2e0d, 0 6px 20px -12px #1d1b2e33;
}
@media (prefers-color-scheme: dark) {
  :root {
    --ink: #f4f0ff; --soft: #b0accb; --paper: #0e0d1b; --card: #191830; --line: #2c2a4a; --edge: #716d96; --well: #121124;
    --accent: #ffcb52; --on-accent: #1d1b2e; --tint: #352d2c;
    --good: #7fe0a9; --good-tint: #14332a; --warn: #ffd37a; --warn-tint: #382b14; --bad: #ffa59c; --bad-tint: #3d1b26;
    --shadow: none;
  }
}`;

const TEXT = `
* { box-sizing: border-box }
[hidden] { display: none !important }
html { scroll-padding: 24px 0 96px; -webkit-text-size-adjust: 100% }
body { margin: 0; background: var(--paper); color: var(--ink); font: 16px/1.45 system-ui, sans-serif; overflow-wrap: anywhere }
h1, h2, p, ul, ol, dl, dd, figure, pre { margin: 0; padding: 0 }
ul, ol { list-style: none }
h1 { font-size: clamp(26px, 5vw, 36px); line-height: 1.15; letter-spacing: -0.025em; text-wrap: balance }
h2 { font-size: 18px; letter-spacing: -0.01em }
a { color: var(--accent); text-underline-offset: 3px }
small, .soft { color: var(--soft) }
small { font-size: 14px; font-weight: 400 }
code, pre, .code { font-family: ui-monospace, Menlo, Consolas, monospace; font-size: 14px }
:focus-visible { outline: 3px solid var(--accent); outline-offset: 2px }
[tabindex='-1']:focus { outline: none }
.icon { flex: none; width: 20px; height: 20px; fill: none; stroke: currentColor; stroke-width: 2; stroke-linecap: round; stroke-linejoin: round }
.unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); white-space: nowrap }`;

const FRAME = `
.top { display: flex; align-items: center; justify-content: space-between; gap: 12px; padding: 8px 8px 0 16px }
.brand { display: flex; align-items: center; gap: 9px; font-weight: 800; letter-spacing: -0.02em; white-space: nowrap }
.brand .icon { width: 30px; height: 30px; padding: 5px; border-radius: 9px; background: var(--accent); color: var(--on-accent) }
.who { display: flex; align-items: center; gap: 2px; min-width: 0 }
.who small { overflow: hidden; text-overflow: ellipsis; white-space: nowrap }
.who form { flex: none }
.sections { position: fixed; z-index: 2; inset: auto 0 0; display: flex; padding: 4px 2px max(4px, env(safe-area-inset-bottom)); border-top: 1px solid var(--line); background: var(--card) }
.sections a { position: relative; display: grid; flex: auto; justify-items: center; gap: 1px; padding: 4px 0; color: var(--soft); font-size: 12px; font-weight: 600; text-decoration: none; white-space: nowrap }
.sections .icon { box-sizing: content-box; padding: 4px 12px; border-radius: 14px }
.sections [aria-current='true'] { color: var(--accent) }
.sections [aria-current='true'] .icon { background: var(--tint) }
.count { position: absolute; top: 0; left: 54%; min-width: 19px; padding: 0 5px; border-radius: 10px; background: var(--accent); color: var(--on-accent); font-size: 12px; line-height: 19px; text-align: center }
main { display: grid; grid-template-columns: minmax(0, 1fr); align-content: start; gap: 16px; padding: 14px 14px 100px }
.heading { display: flex; flex-wrap: wrap; align-items: center; justify-content: space-between; gap: 12px; padding: 0 2px }
.heading > div { display: grid; flex: 1 1 150px; gap: 6px }
.tabs { display: flex; gap: 2px; padding: 3px; border-radius: 14px; background: var(--line) }
.tabs a { flex: auto; padding: 11px 4px; border-radius: 11px; color: var(--ink); font-size: 14px; font-weight: 600; text-align: center; text-decoration: none; white-space: nowrap }
.tabs [aria-current='page'] { background: var(--card); color: var(--accent); box-shadow: var(--shadow) }
.columns { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 330px), 1fr)); align-items: start; gap: 16px }
.alone main { max-width: 440px; margin: 10vh auto 0 }
.alone .card { gap: 18px; padding: 28px 22px }
@media (width < 340px) { .tabs { flex-wrap: wrap } .sections a { font-size: 11px } }
@media (width >= 860px) {
  .top { position: fixed; inset: 0 auto 0 0; flex-direction: column; align-items: stretch; justify-content: start; gap: 22px; width: 228px; padding: 28px 14px 14px; overflow-y: auto; border-right: 1px solid var(--line); background: var(--card) }
  .brand { padding: 0 8px; font-size: 18px }
  .who { justify-content: space-between; margin-top: auto; padding-left: 12px }
  .sections { position: static; flex-direction: column; gap: 2px; padding: 0; border: 0 }
  .sections a { display: flex; align-items: center; gap: 12px; padding: 11px 12px; border-radius: 11px; font-size: 15px }
  .sections a:hover { background: var(--well) }
  .sections a[aria-current='true'] { background: var(--tint) }
  .sections .icon { padding: 0 }
  .count { position: static; margin-left: auto }
  main { max-width: 1040px; padding: 32px 36px 64px; gap: 20px }
  .top + main { margin-left: max(228px, 50% - 406px) }
  .tabs { justify-self: start }
  .tabs a { padding: 9px 22px }
}`;

const CARDS = `
.card { display: grid; grid-template-columns: minmax(0, 1fr); align-content: start; gap: 12px; padding: 16px; border: 1px solid var(--line); border-radius: 16px; background: var(--card); box-shadow: var(--shadow) }
.line { display: flex; flex-wrap: wrap; align-items: center; gap: 6px 8px }
.line > small { flex: 1 1 120px }
time { display: inline-block }
.tiles { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 360px), 1fr)); gap: 14px }
.tile { height: 100%; gap: 8px; color: inherit; text-decoration: none }
.tile:hover { border-color: var(--accent) }
.tile strong { font-size: 19px; line-height: 1.25; letter-spacing: -0.015em }
.figures { display: grid; grid-template-columns: repeat(auto-fit, minmax(96px, 1fr)); gap: 8px }
.figures > div { display: flex; flex-direction: column-reverse; justify-content: start; padding: 12px; border: 1px solid var(--line); border-radius: 14px; background: var(--card); box-shadow: var(--shadow) }
.figures dt { color: var(--soft); font-size: 13px }
.figures dd { font-size: clamp(17px, 4.6vw, 28px); font-weight: 800; letter-spacing: -0.03em; white-space: nowrap }
.facts > div { display: flex; justify-content: space-between; gap: 16px; padding: 9px 0; border-top: 1px solid var(--line) }
.facts dt { flex: none; color: var(--soft) }
.facts dd { text-align: right }
.badge { padding: 2px 9px; border-radius: 11px; background: var(--tint, var(--well)); color: var(--tone); font-size: 13px; font-weight: 650; white-space: nowrap }
.plain { --tone: var(--soft); --tint: var(--well) }
.badge.plain { background: var(--line) }
.good { --tone: var(--good); --tint: var(--good-tint) }
.warn { --tone: var(--warn); --tint: var(--warn-tint) }
.bad { --tone: var(--bad); --tint: var(--bad-tint) }
.note { display: flex; align-items: start; gap: 10px; padding: 13px 14px; border-radius: 14px; background: var(--tint) }
.note > .icon { margin-top: 2px; color: var(--tone) }
.note > div { display: grid; flex: 1; gap: 10px; min-width: 0 }
.lines { display: grid; gap: 4px; font-size: 14px }
.note form { margin: -10px -6px }
.note a, .note .quiet { color: var(--tone) }
.empty { display: grid; justify-items: center; gap: 8px; padding: 20px 12px; color: var(--soft); text-align: center }
.empty .icon { width: 48px; height: 48px; padding: 12px; border-radius: 50%; background: var(--tint); color: var(--accent) }
.rows > li { position: relative; display: flex; align-items: center; gap: 8px 12px; min-height: 52px; padding: 9px 0; border-top: 1px solid var(--line) }
.rows.wrapping > li { flex-wrap: wrap }
.rows .about { display: grid; flex: 1 1 130px; min-width: 0 }
.rows .about a { color: inherit; font-weight: 650; text-decoration: none }
.rows .about a:hover { color: var(--accent) }
.rows .whole::after { content: ''; position: absolute; inset: 0 }
.rows > li > .icon { width: 16px; margin-left: -6px; color: var(--edge) }
.rank { flex: none; min-width: 30px; padding: 0 4px; border-radius: 15px; color: var(--soft); font-size: 14px; font-weight: 700; line-height: 30px; text-align: center }
.rank-1, .rank-2, .rank-3 { background: #ffd25e; color: #1d1b2e }
.rank-2 { background: #d9dbe6 }
.rank-3 { background: #eebc94 }
.score { font-weight: 750; font-variant-numeric: tabular-nums; white-space: nowrap }
.waiting-name { font-size: 20px; line-height: 1.3 }
.rows .waiting-name a { text-decoration: underline 1px var(--edge) }
.copyable { gap: 8px }
.copyable pre { width: 100%; padding: 12px; border: 1px solid var(--line); border-radius: 11px; background: var(--well); font-size: 13px; white-space: pre-wrap; user-select: all; -webkit-user-select: all }
progress { width: 100%; height: 8px; overflow: hidden; border: 0; border-radius: 4px; background: var(--line); appearance: none }
progress::-webkit-progress-bar { background: var(--line) }
progress::-webkit-progress-value { background: var(--accent) }
progress::-moz-progress-bar { background: var(--accent) }
.chart { width: 100%; height: 170px; overflow: visible }
.chart rect { fill: var(--accent) }
.chart line { stroke: var(--line) }
.chart text { fill: var(--soft); font-size: 12px; text-anchor: middle }
.chart .value { fill: var(--ink); font-size: 11px; font-weight: 700 }
@media (width >= 860px) { .card { padding: 20px 22px } .figures { gap: 14px } .figures > div { padding: 14px 22px } }`;

const CHEVRON = `url("data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 24 24'%3E%3Cpath d='M5 9l7 7l7-7' fill='none' stroke='%238f8a9e' stroke-width='2.5' stroke-linecap='round'/%3E%3C/svg%3E")`;

const FORMS = `
.stack, fieldset { display: grid; grid-template-columns: minmax(0, 1fr); gap: 16px }
fieldset { min-width: 0; margin: 0; padding: 0; border: 0 }
legend { padding: 0 0 10px; font-weight: 650 }
.field { display: grid; grid-template-columns: minmax(0, 1fr); align-content: start; gap: 5px }
.field label, .tick b { font-weight: 650 }
.pairs { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 230px), 1fr)); gap: 16px }
.options { grid-template-columns: repeat(auto-fill, minmax(125px, 1fr)) }
.options .tick, .options p { grid-column: 1 / -1 }
input, select, textarea, button { color: inherit; font: inherit }
.field :is(input, select, textarea) { width: 100%; min-height: 46px; padding: 10px 12px; border: 1px solid var(--edge); border-radius: 11px; background: var(--card) }
.field select { padding-right: 36px; background: var(--card) ${CHEVRON} right 10px center / 18px no-repeat; text-overflow: ellipsis; appearance: none }
.field :is(input, select):disabled { border-color: var(--line); background: var(--well); color: var(--soft); opacity: 1 }
.field [type='file'] { padding: 8px; border-style: dashed; background: var(--well); font-size: 14px }
::file-selector-button { margin-right: 10px; padding: 8px 12px; border: 0; border-radius: 8px; background: var(--tint); color: var(--accent); font: inherit; font-weight: 650 }
textarea { resize: vertical }
.tick { display: flex; gap: 12px; cursor: pointer }
.tick input { flex: none; width: 24px; height: 24px; margin: 0; accent-color: var(--accent) }
.tick span { display: grid }
.beside { display: flex; align-items: end; gap: 8px }
.beside .field { flex: 1 }
.button { display: inline-flex; flex: none; align-items: center; justify-content: center; gap: 7px; max-width: 100%; min-height: 46px; padding: 8px 16px; border: 1px solid var(--edge); border-radius: 12px; background: var(--card); color: var(--ink); font-weight: 650; text-decoration: none; cursor: pointer }
.button:hover { filter: brightness(0.96) }
.button.main { border-color: var(--accent); background: var(--accent); color: var(--on-accent) }
.button.danger { border-color: currentColor; color: var(--bad) }
.button.quiet { padding: 8px 10px; border-color: transparent; background: none; font-size: 15px }
.button.quiet:not(.note *) { color: var(--accent) }
.stack > .button, .card > .button { justify-self: start }
.verdicts { display: flex; flex: 1 1 100%; gap: 8px }
.verdicts form, .verdicts .button { flex: 1; width: 100% }
form:not(:has([value='fixed']:checked)) .for-fixed-seed { display: none }
summary { padding: 11px 0; color: var(--accent); font-weight: 650; cursor: pointer }
details > .stack { padding-top: 6px }
@media (width < 520px) { .stack > .button, .card > .button { justify-self: stretch } :is(.card, .line) > form, :is(.card, .line) > form > .button { width: 100% } }
@media (width >= 520px) { .verdicts { flex: 0 0 280px } }`;

/** The board's form holds every game's options, and shows those of the game that is chosen. */
export const chosenOptionsStyle = ({ modes }: Games): string =>
  modes
    .map(
      ({ name }) => `form:not(:has([value='${name}']:checked)) [data-options-of='${name}'] { display: none }`,
    )
    .join('\n');

export const STYLE = [COLOURS, TEXT, FRAME, CARDS, FORMS].join('\n');
