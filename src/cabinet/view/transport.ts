import type { TemplateResult } from 'lit';
import { minutesAndSeconds } from '../../core/duration.js';
import { icon } from '../../dom/icon.js';
import { ICONS, keepFocus } from './buttons.js';
import type { RunContext } from './model.js';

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
