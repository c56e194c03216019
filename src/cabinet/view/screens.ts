import type { TemplateResult } from 'lit';
import type { PosterPage } from '../../contract/runner.js';
import { PAGE_ICONS } from '../../dom/icon.js';
import { FULL_SPEED } from '../comforts.js';
import { button, ICONS } from './buttons.js';
import type { RunContext, Screen, ViewContext } from './model.js';

/** The same three as the poster has. */
export function pageButtons(view: ViewContext, kind: 'secondary' | 'tool'): TemplateResult[] {
  const isOffTheBoard = view.ending?.entry && !view.ending.submission;
  return Object.entries(PAGE_ICONS).map(([page, path]) =>
    button(
      view,
      page,
      path,
      () => view.openPage(page === 'highScores' && isOffTheBoard ? 'ownScores' : (page as PosterPage)),
      kind,
    ),
  );
}

export function pauseScreen(view: RunContext): Screen {
  const { html, say, actions, comforts, session } = view;
  const willBeSlowed = comforts.gameSpeed < FULL_SPEED && !session.isAssisted;
  // Restart would spend another try with no word of it. The ending says how many are left.
  const mayRestart = session.stakes.pass?.triesLeft === undefined;
  return {
    name: 'pause',
    heading: say('paused'),
    body: willBeSlowed ? html`<p class="news">${say('slowedNote')}</p>` : '',
    buttons: [
      button(view, 'resume', ICONS.play, actions.resume, 'primary'),
      html`<div class="row ways-out">
        ${mayRestart ? button(view, 'restart', ICONS.restart, actions.restart) : ''}
        ${button(view, 'endRun', ICONS.stop, actions.end)}
      </div>`,
      html`<div class="row page-buttons">${pageButtons(view, 'secondary')}</div>`,
    ],
  };
}

export const waitingScreen = ({ say }: ViewContext): Screen => ({
  name: 'waiting',
  heading: say('loading'),
  buttons: [],
});
