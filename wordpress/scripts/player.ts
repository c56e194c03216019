// Keeps the signed-in user's token on a page's games and tables. It is in the page only where the site has a secret.
import { askForToken } from './ask-for-token.js';

/** The same for every reader. */
declare const arcadeElementsSite: { server: string; tokenPath: string };

const RETRY_MS = 30_000;

const candidates = document.getElementsByClassName('arcade-elements');
/** Games whose Play waits for the answer. */
const waiting = new Set<Element & { start?: () => unknown }>();
let token: string | null = null;
let isAsking = false;
/** By the calendar, since timers stand still while a computer sleeps. */
let dueAt = 0;
let timer = 0;

/** At a kiosk each run is a new player, whoever left the browser signed in. */
const takesToken = (element: Element): boolean =>
  element.getAttribute('server') === arcadeElementsSite.server && element.getAttribute('kiosk') !== 'on';

const takers = (): Element[] => [...candidates].filter(takesToken);

function handOut(): void {
  for (const element of takers()) {
    if (!token) element.removeAttribute('player-token');
    else if (element.getAttribute('player-token') !== token) element.setAttribute('player-token', token);
  }
}

/** The page's own listeners haven't heard of these requests yet, and may still cancel them. */
function startWaitingGames(): void {
  for (const game of waiting) {
    waiting.delete(game);
    game.removeAttribute('aria-busy');
    const detail = { game: game.localName };
    const request = new CustomEvent('game-request', {
      bubbles: true,
      composed: true,
      cancelable: true,
      detail,
    });
    if (game.dispatchEvent(request)) game.start?.();
  }
}

async function renewIfDue(): Promise<void> {
  if (isAsking || Date.now() < dueAt || !takers().length) return;
  isAsking = true;
  const answer = await askForToken(arcadeElementsSite.tokenPath);
  isAsking = false;
  // A cached page may name a server that the site no longer uses.
  if (answer) token = answer.server === arcadeElementsSite.server ? answer.token : null;
  else console.warn('Arcade Elements could not ask this site who is signed in.');

  const pauseMs = answer ? (answer.expiresIn * 1000) / 2 : RETRY_MS;
  dueAt = Date.now() + pauseMs;
  clearTimeout(timer);
  if (token || !answer) timer = window.setTimeout(renewIfShown, pauseMs);
  handOut();
  startWaitingGames();
}

function renewIfShown(): void {
  dueAt = 0;
  if (!document.hidden) void renewIfDue();
}

/** A run that began without its token would be a stranger's, or be refused. */
function holdPlay(event: Event): void {
  const game = event.target as Element;
  if (!takers().includes(game)) return;
  void renewIfDue();
  if (!isAsking) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  game.setAttribute('aria-busy', 'true');
  waiting.add(game);
}

function followPage(): void {
  handOut();
  if (!document.hidden) void renewIfDue();
}

addEventListener('game-request', holdPlay, { capture: true });
// The reader may have signed in or out in another tab.
document.addEventListener('visibilitychange', renewIfShown);
// This may run before the parser has reached a game, and some themes add posts as the reader scrolls.
new MutationObserver(followPage).observe(document, { childList: true, subtree: true });
followPage();
