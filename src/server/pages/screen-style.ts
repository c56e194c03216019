/** A rem is 20 px on a screen of 1920 by 1080, either way up, and all else follows it. Nothing moves while nothing changes. */
export const SCREEN_STYLE = `
:root { color-scheme: dark; font-size: min(100vw / 96, 100vh / 54); --ink: #fffaf0; --soft: #c9c2e8; --gold: #ffcb52; --on-gold: #2a1a02; --_glow: #a9741c }
* { box-sizing: border-box; margin: 0; padding: 0; min-width: 0; min-height: 0 }
html { height: 100%; overflow: hidden; background: #120f2b }
body {
  position: fixed; inset: 0; display: grid; grid-template: 'header aside' auto 'main aside' minmax(0, 1fr) / minmax(0, 1fr) 26rem; gap: 1.5rem 3rem; padding: 2.5rem 3rem;
  background: radial-gradient(90% 90% at 0 0, #3a2374, #0000), radial-gradient(70% 80% at 100% 100%, #5a1748, #0000), #120f2b;
  color: var(--ink); font: 600 1.5rem/1.2 system-ui, sans-serif; font-variant-numeric: tabular-nums;
}

header { grid-area: header }
h1 { overflow: hidden; margin-inline-start: -0.25rem; padding: 0.25rem; font-size: 4rem; font-weight: 800; line-height: 1.15; letter-spacing: -0.025em; overflow-wrap: anywhere; display: -webkit-box; -webkit-box-orient: vertical; -webkit-line-clamp: 2 }
h1.long { font-size: 2.7rem }
header p { display: flex; flex-wrap: wrap; align-items: center; gap: 0.3rem 1.8rem; margin-top: 0.5rem; color: var(--soft); font-weight: 500 }
header :is(b, time) { color: var(--ink); font-weight: 700 }
time { white-space: nowrap }
.lamp::before { content: ''; display: inline-block; width: 0.6em; height: 0.6em; margin-inline: 0.2em 0.55em; border-radius: 50%; background: #4ee39a; box-shadow: 0 0 0 0.2em #4ee39a40; vertical-align: 0.06em }
.reconnecting::before { background: none; box-shadow: 0 0 0 0.12em var(--gold) }
.reconnecting, .offline .live { display: none }
.offline .reconnecting { display: block }
header .final { color: var(--gold) }

main { grid-area: main; container-type: size }
ol { height: 100%; display: grid; grid-template-rows: 1.5fr repeat(2, 1.15fr) repeat(7, 1fr); gap: 1cqh; list-style: none }
li { display: flex; align-items: center; gap: 1.2rem; padding-inline: 0.8rem 1.5rem; border-radius: 0.9rem; background-color: #ffffff12; font-size: min(5.4cqh, 4.6cqw) }
li:nth-child(-n + 3) { font-size: min(6.2cqh, 5cqw); background-color: #ffffff1f }
li:first-child { background: linear-gradient(100deg, #ffe08a, var(--gold) 45%, #ffab40) var(--gold); box-shadow: 0 0.5rem 2.5rem #ffb84a40; color: var(--on-gold); font-size: min(8.2cqh, 6cqw); font-weight: 800 }
.rank { flex: none; display: grid; place-items: center; width: min(9cqh, 8cqw); color: var(--soft); font-size: 0.8em; font-weight: 800 }
li:nth-child(-n + 3) .rank { aspect-ratio: 1; border-radius: 50%; color: var(--on-gold) }
li:nth-child(1) .rank { background: var(--on-gold); color: var(--gold) }
li:nth-child(2) .rank { scale: 0.78; font-size: 1em; background: #dfe4f5 }
li:nth-child(3) .rank { scale: 0.78; font-size: 1em; background: #eba46f }
.name { flex: 1; overflow: hidden; line-height: 1.4; white-space: nowrap }
.name > * { display: block; width: fit-content; max-width: 100%; padding-inline: 0.15em; overflow: hidden; text-overflow: ellipsis }
.name i { font-weight: 400 }
.time, .score { flex: none }
.time { font-size: 0.7em }
.score { font-weight: 800 }
li.vacant { background: none; box-shadow: 0 0 0 0.1rem #ffffff14 inset }
li.vacant .rank { background: none; color: #ffffff4d }
.vacant .rank::before { content: attr(data-rank) }
.empty { height: 100%; display: grid; place-content: center; gap: 1.5rem; padding: 3rem; border-radius: 1.8rem; background: #ffffff0f; font-size: 3.5rem; font-weight: 800; text-align: center; text-wrap: balance }
.when { color: var(--gold); font-size: 2.8rem }

aside { grid-area: aside; display: grid; grid-template-rows: minmax(0, 1fr) auto; overflow: hidden; border-radius: 1.8rem; background: #fff; color: #1d1440; box-shadow: 0 1rem 4rem #0008 }
.poster { --arcade-radius: 0; position: relative; overflow: hidden; background: radial-gradient(#4a2a8a, #1d1440 75%) }
/* The server has no script for the board's game. */
.poster:empty::before { content: ''; position: absolute; inset: 0; margin: auto; height: min(60%, 13rem); aspect-ratio: 1; background: var(--gold); clip-path: polygon(50% 2%, 63% 35%, 98% 37%, 71% 60%, 80% 94%, 50% 75%, 20% 94%, 29% 60%, 2% 37%, 37% 35%) }
/* A poster keeps room for its Play button. That part hangs out of sight, so that the picture isn't lost on a small screen. */
.poster > * { --unseen: max(0px, 105px - 3.8rem); position: absolute; inset: 0; height: calc(100% + var(--unseen)) }
.poster ::part(play), .poster ::part(button), .poster ::part(tagline) { display: none }
.poster ::part(poster) { padding-bottom: calc(1.3rem + var(--unseen)) }
.poster ::part(title) { font-size: 2.2rem }
.invitation { display: grid; justify-items: center; padding: 0.6rem 1.5rem 1.6rem; text-align: center }
.qr { display: block; width: 21rem; height: 21rem }
h2 { font-size: 2.3rem; font-weight: 800; line-height: 1.1; letter-spacing: -0.02em }
dl { display: flex; gap: 0.6rem; width: 100%; margin-top: 1.2rem }
dl div { flex: 1 1 auto; display: flex; flex-direction: column-reverse; justify-content: start; padding: 0.6rem; border-radius: 0.9rem; background: #fff1cc }
dt { font-size: 1.1rem }
dd { font-size: 2.2rem; font-weight: 800 }

@media (orientation: portrait) {
  :root { font-size: min(100vw / 54, 100vh / 96) }
  body { grid-template: 'header' auto 'main' minmax(0, 1fr) 'aside' 23rem / minmax(0, 1fr); gap: 2rem; padding: 3rem 2.5rem }
  h1.long { font-size: 3.2rem; -webkit-line-clamp: 3 }
  aside { grid-template: minmax(0, 1fr) auto / minmax(0, 1fr) 23rem }
  .invitation { display: contents }
  .invitation a { grid-area: 1 / 2 / 4; place-self: center }
  h2 { grid-column: 1; padding: 1rem 0.5rem 1rem 1.2rem }
  dl { grid-column: 1; margin: 0; padding: 0 0 1.2rem; padding-inline-start: 1.2rem }
  dd { font-size: 1.8rem }
  .poster { border-end-end-radius: 1.8rem }
}
`;
