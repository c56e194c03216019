// The script of the server's /boards/:board.
import { keptRuns } from '../scores/board/kept-runs.js';
import { serverUrl } from '../scores/client.js';
import { fetchPage } from './fetch-page.js';
import { showOwnTime } from './own-time.js';

/** Marks the row of a reader who has played on the server's own pages. The address stays as it is, fit to share. */
async function markOwnRow(scores: HTMLElement): Promise<void> {
  const [run] = keptRuns(serverUrl('..'), scores.dataset.board ?? '');
  const address = new URL(location.href);
  if (!run || address.searchParams.get('around')) return;
  address.searchParams.set('around', run);
  const marked = (await fetchPage(address.href)).querySelector('#scores');
  if (!marked) return;
  showOwnTime(marked);
  marked.classList.add('own');
  scores.replaceWith(marked);
}

showOwnTime(document);
const scores = document.querySelector<HTMLElement>('#scores');
// The table is already there, and is of use unmarked.
if (scores) markOwnRow(scores).catch(() => {});
