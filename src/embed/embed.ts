// The script of embed.html and of the server's /play/:tag. It makes one game from the query, and passes its events up.
import { EVENT_TYPES } from '../core/event-types.js';
import { OUTER_ADDRESS } from '../dom/guest-address.js';

/** Each with a CSS property that takes the same kind of value. */
const THEME = {
  accent: 'color',
  'accent-text': 'color',
  background: 'color',
  field: 'color',
  text: 'color',
  font: 'font-family',
  radius: 'border-radius',
};

/** Every mode has a standard board, and with these a game is still that board's. */
const KEEPS_THE_BOARD = [
  'mode',
  'modes',
  'demo',
  'muted',
  'hud',
  'storage',
  'assists',
  'player-name',
  'ranked-only',
  'kiosk',
  'server',
];
const READ_ONLY = ['state', 'score'];
/** Each spelling that the element would read. */
const TOKEN_NAMES = ['player-token', 'data-player-token', 'playertoken'];

function readQuery(): Map<string, string> {
  // Editors escape an address twice, and people write a property's name for an attribute's.
  const pairs = [...new URLSearchParams(location.search.replaceAll('&amp;', '&'))];
  return new Map(
    pairs.map(([name, value]) => [
      name
        .trim()
        .replace(/(?<=[a-z])[A-Z]/g, '-$&')
        .toLowerCase(),
      value,
    ]),
  );
}

function applyTheme(game: HTMLElement, query: Map<string, string>): void {
  for (const [name, like] of Object.entries(THEME)) {
    const typed = query.get(name)?.trim();
    if (!typed) continue;
    // A "#" would end the query. Functions such as var() pass any test, and could bring an image in with them.
    const value = [typed, `#${typed}`, `${typed}px`].find(
      (each) => CSS.supports(like, each) && !/(var|env|attr|if)\(|\\/i.test(each),
    );
    if (value) game.style.setProperty(`--arcade-${name}`, value);
    else console.warn(`The embed ignores ${name}=${typed}: it must be a value of the CSS property ${like}.`);
  }
}

/** An address is logged and shared, so a token comes in a message from the page that holds the frame. */
function takeTokensFor(game: HTMLElement): void {
  addEventListener('message', ({ source, data }: MessageEvent<{ playerToken?: unknown } | null>) => {
    const playerToken = data?.playerToken;
    if (source === parent && (typeof playerToken === 'string' || playerToken === null))
      Object.assign(game, { playerToken });
  });
}

function embed(): void {
  const query = readQuery();
  if (TOKEN_NAMES.filter((name) => query.delete(name)).length)
    console.warn('The embed ignores a token in its address. Send it with postMessage({ playerToken }).');
  const { game: fixedGame, server: ownServer } = document.body.dataset;
  const tag = (fixedGame ?? query.get('game') ?? '').trim().toLowerCase();
  const known = (customElements.get(tag) as { observedAttributes?: string[] } | undefined)
    ?.observedAttributes;
  if (!known?.includes('seed')) {
    document.body.textContent = `There is no game "${tag}". The address needs one, as in embed.html?game=serpent-game.`;
    return;
  }
  // On a score server, scores go to that server or nowhere. A seed or an option of one's own is no board's game.
  const setsRules = [...query.keys()].some((name) => known.includes(name) && !KEEPS_THE_BOARD.includes(name));
  if (ownServer) query.set('server', query.has('board') || !setsRules ? ownServer : '');

  const game = document.createElement(tag);
  for (const [name, value] of query)
    if (known.includes(name) && !READ_ONLY.includes(name)) game.setAttribute(name, value);
  document.documentElement.lang = query.get('lang') ?? 'en';
  applyTheme(game, query);
  if (parent !== window) {
    // Unless the frame's `referrerpolicy` allows more, another site is told only the origin, where the game may not be.
    if (/\/\/[^/]+\/./.test(document.referrer)) Object.assign(game, { [OUTER_ADDRESS]: document.referrer });
    for (const type of EVENT_TYPES)
      game.addEventListener(type, ({ detail }) => parent.postMessage({ type, detail }, '*'));
    takeTokensFor(game);
  }
  document.body.replaceChildren(game);
  // A board's title, which the server has put there, goes before the game's.
  if (!('titled' in document.body.dataset))
    document.title = game.shadowRoot?.querySelector('[part=title]')?.textContent ?? tag;
}

embed();
