import type { TemplateResult } from 'lit';
import type { BoardEntry, Progress } from '../../contract/ranking.js';
import type { ViewContext } from '../view/model.js';
import { nameInput } from './name-input.js';

function newsOf({ html, say }: ViewContext, progress: Progress): unknown {
  if (progress.step !== 'accepted') return progress.word && say(progress.word);
  const { rank, bestScore, claim } = progress;
  const isOwnRank = bestScore === undefined;
  return html`${rank ? html`<b part="rank" class=${isOwnRank ? 'own' : ''}>${say(isOwnRank ? 'rankIs' : 'bestRank', { rank, score: bestScore ?? 0 })}</b>` : ''}
    <span part="claim">${say('claim')} <code dir="ltr" translate="no">${claim}</code></span
    ><br />${say('claimHelp')}`;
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
  const { html, say, device } = view;
  const { progress, name } = entry;
  const send = (): void => {
    if (entry.name) onName?.(entry.name);
    // Spelling with a gamepad is slow, so its player may stay nameless.
    void entry.send(device === 'gamepad' ? say('anonymous') : '');
  };
  const onInput = (typed: string): void => {
    onName?.(typed);
    entry.type(typed);
  };
  const question = html`<div class="name">
      ${nameInput(view, { name, label: say('nameForBoard'), onInput, onEnter: send })}
      <button type="button" class="send" part="button submit" @click=${send}>${say('send')}</button>
    </div>
    ${spellingHint(view)}`;
  return html`<div class="entry">
    ${progress.step === 'asking' ? question : ''}
    <p class="news" aria-live="polite">${newsOf(view, progress)}</p>
  </div>`;
}
