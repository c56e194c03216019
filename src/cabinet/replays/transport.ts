import type { TemplateResult } from 'lit';
import type { Styles } from '../../contract/lit.js';
import { minutesAndSeconds } from '../../core/duration.js';
import { icon } from '../../dom/icon.js';
import { button, ICONS, keepFocus } from '../view/buttons.js';
import type { RunContext, Screen } from '../view/model.js';

/** Under a replay: the way out, where it has got to, and its speed. */
export function transport(view: RunContext): TemplateResult | '' {
  const { html, say, session, actions } = view;
  if (session.player.kind !== 'replay') return '';
  const { ticks } = session.player.recording;
  const [now, whole] = [session.position, ticks].map(minutesAndSeconds);
  const speed = say('speed', { speed: session.speed });
  return html`<div class="transport" translate="no">
    <button
      type="button"
      class="tool"
      part="button back"
      title=${say('back')}
      aria-label=${say('back')}
      @click=${actions.leaveReplay}
    >
      ${icon(view, ICONS.back)}
    </button>
    <input
      type="range"
      part="seek"
      max=${ticks}
      aria-label=${say('seek')}
      aria-valuetext="${now} / ${whole}"
      .value=${String(session.position)}
      @input=${({ target }: Event) => actions.seek((target as HTMLInputElement).valueAsNumber)}
    />
    <span aria-hidden="true">${now}<span class="whole"> / ${whole}</span></span>
    <button
      type="button"
      class="tool"
      part="button speed"
      title=${speed}
      aria-label=${speed}
      @mousedown=${keepFocus}
      @click=${actions.nextSpeed}
    >
      ${session.speed}×
    </button>
  </div>`;
}

/** A paused replay has no screen, so that its picture can be studied. */
export function replayScreen(view: RunContext): Screen | null {
  const { say, actions, session } = view;
  if (!session.finished) return null;
  return {
    name: 'replay-ended',
    heading: say('replayEnded'),
    buttons: [
      button(view, 'watchAgain', ICONS.restart, actions.watchReplay, 'primary'),
      button(view, 'back', ICONS.back, actions.leaveReplay),
    ],
  };
}

export function rivalLabel({ html, say, session, host }: RunContext): TemplateResult | '' {
  if (!session.rival || host.setting('hud') === 'off') return '';
  return html`<p class="hint label" part="rival">
    ${say('rival')} <b translate="no">${session.rival.run.state.score}</b>
  </p>`;
}

export const transportStyles: Styles = (css) => css`
  .replay .veil {
    bottom: 44px;
  }
  .label b {
    color: var(--_a);
    font-size: 15px;
    font-variant-numeric: tabular-nums;
  }
  .transport {
    grid-area: 3 / 1 / auto / -1;
    display: flex;
    align-items: center;
    gap: 8px;
    padding: 0 4px;
    font-weight: 600;
    color: var(--_soft);
    font-size: 13px;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  .transport input {
    flex: 1;
    min-width: 0;
    height: 44px;
    margin: 0;
    accent-color: var(--_a);
    outline-offset: -6px;
    cursor: pointer;
    touch-action: pan-y;
  }
`;
