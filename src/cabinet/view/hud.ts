import type { TemplateResult } from 'lit';
import { icon } from '../../dom/icon.js';
import { button, ICONS, keepFocus } from './buttons.js';
import type { RunContext } from './model.js';
import { pageButtons } from './screens.js';

const ignore = (): void => {};

function readouts(view: RunContext): TemplateResult {
  const { html, say, cartridge, session } = view;
  const { state } = session.run;
  return html`${cartridge.emblem?.(state, view)}
    <span class="score" part="score"
      ><span class="unseen">${say('score')}</span>${view.letter(state.score)}</span
    >
    <span class="status" part="status">${cartridge.status(state, view)}</span>`;
}

export function hud(view: RunContext, isEnding: boolean): TemplateResult {
  const { html, say, session, actions, muted, host } = view;
  const { element } = host;
  // An ending has the result itself, and its buttons need the room.
  const showsReadouts = host.setting('hud') !== 'off' && !isEnding;
  const { kind } = session.player;
  const isFullScreen = element.matches(':fullscreen');
  const toggleFullScreen = (): unknown =>
    (isFullScreen ? element.ownerDocument.exitFullscreen() : element.requestFullscreen()).catch(ignore);
  // During play P and M stand in for the buttons, so that Tab leaves the game in one press.
  const tabIndex = kind === 'person' && session.isUnderWay ? -1 : 0;
  const tool = (
    part: string,
    label: string,
    face: unknown,
    onClick: () => void,
    pressed?: boolean,
  ): TemplateResult =>
    html`<button
      type="button"
      class="tool lasting"
      part="button ${part}"
      tabindex=${tabIndex}
      title=${label}
      aria-label=${label}
      .ariaPressed=${pressed === undefined ? null : String(pressed)}
      @mousedown=${keepFocus}
      @click=${onClick}
    >
      ${face}
    </button>`;
  const { paused, finished } = session;
  const [pauseWord, pauseIcon, togglePause] = paused
    ? ['resume', ICONS.play, actions.resume]
    : ['pause', ICONS.pause, actions.pause];
  return html`${isEnding ? button(view, 'toPoster', ICONS.home, actions.toPoster, 'tool') : ''}
    <div class="readouts" translate="no">${showsReadouts ? readouts(view) : ''}</div>
    ${isEnding ? pageButtons(view, 'tool') : ''}
    ${kind === 'demo' ? '' : tool('mute', say('mute'), icon(view, muted ? ICONS.silent : ICONS.sound), actions.toggleMute, muted)}
    ${
      kind !== 'demo' && element.ownerDocument.fullscreenEnabled
        ? tool(
            'full-screen',
            say('fullScreen'),
            icon(view, isFullScreen ? ICONS.shrink : ICONS.expand),
            toggleFullScreen,
            isFullScreen,
          )
        : ''
    }
    ${finished ? '' : tool('pause', say(pauseWord), icon(view, pauseIcon), togglePause)}`;
}

export function touchButtons(view: RunContext, side: 'left' | 'right'): TemplateResult[] {
  const { html, say, cartridge, session } = view;
  return cartridge.controls.buttons
    .filter((button) => button.side === side && (button.when?.(session.run.options) ?? true))
    .map(
      ({ input, word, icon: path, labelled, chords }) =>
        html`<button
          type="button"
          part="touch-button"
          tabindex="-1"
          data-input=${input}
          ?data-chords=${chords}
          aria-label=${say(word)}
          @mousedown=${keepFocus}
        >
          ${path && icon(view, path)}${labelled ? html`<span>${say(word)}</span>` : ''}
        </button>`,
    );
}
