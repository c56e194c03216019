// Asks the saved score server from the browser, as a reader's would. WordPress's own server may reach other
// addresses than a reader can, and knows nothing of CORS.
import type { PlayerStatus } from '../../src/scores/protocol.js';
import { askForToken } from './ask-for-token.js';
import { __, sprintf } from './i18n.js';

const PATIENCE_MS = 10_000;

interface Verdict {
  kind: 'success' | 'warning' | 'error';
  words: string;
}

const fault = (words: string): Verdict => ({ kind: 'error', words });
const isLocal = ({ hostname }: URL): boolean => /^(localhost|127\.[\d.]+|\[::1\])$/.test(hostname);

const ask = (address: string, mode: RequestMode, more?: RequestInit): Promise<Response | undefined> =>
  fetch(address, {
    ...more,
    mode,
    credentials: 'omit',
    cache: 'no-store',
    signal: AbortSignal.timeout(PATIENCE_MS),
  }).catch(() => undefined);

async function whyUnread(address: string, site: URL): Promise<Verdict> {
  if (!(await ask(address, 'no-cors')))
    return fault(
      __(
        'Nothing answers at this address. Check its spelling and its port, and that the server is running.',
        'arcade-elements',
      ),
    );
  return fault(
    sprintf(
      /* translators: %s: this site's address. */
      __(
        'Something answers at this address, but it does not let this site read the answer (CORS). If it is a score server, start it with --origin %s.',
        'arcade-elements',
      ),
      site.origin,
    ),
  );
}

async function check(server: string, site: URL, board: string): Promise<Verdict> {
  const url = URL.canParse(server) && new URL(server);
  if (url && site.protocol === 'https:' && url.protocol === 'http:' && !isLocal(url))
    return fault(
      __(
        'This site uses https, so browsers will refuse a server that uses http. Give the server an https address.',
        'arcade-elements',
      ),
    );
  const address = `${server}/v1/boards/${board}`;
  const response = await ask(address, 'cors');
  if (!url || !response) return whyUnread(address, site);

  const answer = (await response.json().catch(() => null)) as { rulesVersion?: number } | null;
  if (!answer?.rulesVersion)
    return fault(
      sprintf(
        /* translators: %d: an HTTP status, such as 404. */
        __(
          'This address answers with status %d, but not as a working score server does. Check its path, and the server’s log.',
          'arcade-elements',
        ),
        response.status,
      ),
    );
  if (isLocal(url) && !isLocal(site))
    return {
      kind: 'warning',
      words: __(
        'The score server answers, but this address works only on your own computer. Readers need a public one.',
        'arcade-elements',
      ),
    };
  return {
    kind: 'success',
    words: __('The score server answers, and this site may use it.', 'arcade-elements'),
  };
}

/** Tries the administrator's own token. Asking opens no run. */
async function checkSecret(server: string, board: string, tokenPath: string): Promise<Verdict> {
  const playerToken = (await askForToken(tokenPath))?.token;
  if (!playerToken)
    return fault(
      __(
        'This site gave your browser no token. A firewall or another plug-in may be stopping its request.',
        'arcade-elements',
      ),
    );
  const response = await ask(`${server}/v1/boards/${board}/player`, 'cors', {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({ playerToken }),
  });
  const status = response?.ok && ((await response.json().catch(() => null)) as PlayerStatus | null);
  if (!status)
    return fault(
      __(
        'The secret could not be tried. The score server must answer, and be of a release that has contests.',
        'arcade-elements',
      ),
    );
  if (status.refusal?.code === 'sign-in')
    return fault(
      sprintf(
        /* translators: %s: the score server's own sentence, in English. */
        __(
          'The score server refuses this site’s tokens. Check that its ARCADE_PLAYER_SECRET is the same secret, and that both clocks are right. It says: %s',
          'arcade-elements',
        ),
        status.refusal.message,
      ),
    );
  return { kind: 'success', words: __('The score server accepts this site’s tokens.', 'arcade-elements') };
}

async function report(id: string, judge: (facts: DOMStringMap) => Promise<Verdict>): Promise<void> {
  const notice = document.getElementById(id);
  if (!notice) return;
  const { kind, words } = await judge(notice.dataset);
  notice.classList.replace('notice-info', `notice-${kind}`);
  notice.firstElementChild?.replaceChildren(words);
}

void report('arcade-elements-check', ({ server = '', site = '', board = '' }) =>
  check(server, new URL(site), board),
);
void report('arcade-elements-secret-check', ({ server = '', board = '', tokenPath = '' }) =>
  checkSecret(server, board, tokenPath),
);
