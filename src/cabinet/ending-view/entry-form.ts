import type { TemplateResult } from 'lit';
import type { Acceptance, BoardEntry, Progress } from '../../contract/ranking.js';
import type { ViewContext } from '../view/model.js';
import { nameInput } from './name-input.js';

function receipt(
  { html, say, host }: ViewContext,
  { rank, bestScore, claim, prize, prizesGone, pending }: Acceptance,
): TemplateResult[] {
  const isOwnRank = bestScore === undefined;
  // A host knows its signed-in players without one, unless its server is of the first release, which names no prize.
  const needsClaim = !host.setting('playerToken') || prize === undefined;
  const place = say(isOwnRank ? 'rankIs' : 'bestRank', { rank: rank ?? 0, score: bestScore ?? 0 });
  const remarks = [
    pending && 'namePending',
    prizesGone && 'prizesGone',
    needsClaim && !pending && 'claimHelp',
  ];
  return [
    html`${rank ? html`<b part="rank" class=${isOwnRank ? 'own' : ''}>${place}</b>` : ''}
    ${needsClaim ? html`<span part="claim">${say('claim')} <code dir="ltr" translate="no">${claim}</code></span>` : ''}`,
    ...remarks.flatMap((word) => (word ? html`<span class="remark">${say(word)}</span>` : [])),
  ];
}

function newsOf(view: ViewContext, progress: Progress): unknown {
  if (progress.step === 'accepted') return receipt(view, progress);
  // Isolated, since a name may run the other way than the sentence.
  return progress.word && view.say(progress.word, { name: `\u2068${progress.formerName}\u2069` });
}

/** Shown only while the name has the focus. */
export const spellingHint = ({ html, say, device }: ViewContext): unknown =>
  device === 'gamepad' ? html`<p class="news spelling">${say('padSpelling')}</p>` : '';

/** Asks a ranked run's player for a name, and then shows how the sending goes. */
export function entryForm(
  view: ViewContext,
  entry: BoardEntry,
  onName?: (typed: string) => void,
): TemplateResult {
  const { html, say, device, host } = view;
  const { progress, name } = entry;
  const send = (isSomeoneNew?: boolean): void => {
    if (entry.name) onName?.(entry.name);
    // Spelling with a gamepad is slow, so its player may stay nameless.
    void entry.send(device === 'gamepad' ? say('anonymous') : '', isSomeoneNew);
    host.root.querySelector<HTMLElement>('[part~=someone-new]')?.focus({ preventScroll: true });
  };
  const onInput = (typed: string): void => {
    onName?.(typed);
    entry.type(typed);
  };
  const sendButton = (part: string, word: string, isSomeoneNew?: boolean): TemplateResult =>
    html`<button type="button" class="send" part="button ${part}" @click=${() => send(isSomeoneNew)}>
      ${say(word)}
    </button>`;
  const isInDoubt = progress.step === 'asking' && !!progress.formerName;
  const question = html`<div class="name">
      ${nameInput(view, { name, label: say('nameForBoard'), onInput, onEnter: () => send() })}
      ${isInDoubt ? '' : sendButton('submit', 'send')}
    </div>
    ${spellingHint(view)}`;
  const answers = html`<div class="row answers" role="group" aria-labelledby="entry-news">
    ${sendButton('someone-new', 'isNew', true)}${sendButton('same-player', 'isSame', false)}
  </div>`;
  return html`<div class="entry">
    ${progress.step === 'asking' ? question : ''}
    <p class="news" id="entry-news" aria-live="polite">${newsOf(view, progress)}</p>
    ${isInDoubt ? answers : ''}
  </div>`;
}
