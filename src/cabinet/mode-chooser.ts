// The poster's choice of mode. It loads apart from the cabinet, and only on a page that has `modes`.
import type { Host } from '../contract/host.js';
import type { Styles } from '../contract/lit.js';
import { modeName, modesIn } from '../core/modes.js';
import { adoptStyles } from '../dom/adopt-styles.js';
import { listedModes, offeredModes } from './offered-modes.js';

const styles: Styles = (css) => css`
  /* In a corner, where nothing has to move when it comes. */
  .modes {
    position: absolute;
    inset: 6px auto auto 6px;
    display: flex;
    max-width: calc(100% - 150px);
    border-radius: var(--arcade-radius, 22px);
    background: var(--_b);
    pointer-events: auto;
  }
  .modes button {
    padding: 0 clamp(6px, 3cqw, 16px);
    background: none;
    color: var(--_t);
    font-size: calc(14px - var(--_excess) / 2);
    line-height: 1.1;
  }
  .modes [aria-pressed='true'] {
    box-shadow: 0 0 0 2px inset;
    color: var(--_a);
  }
  @media (forced-colors: active) {
    .modes [aria-pressed='true'] {
      border: 2px solid;
    }
  }
  .loading .modes {
    visibility: hidden;
  }
`;

/** What each element's `mode` and `modes` were when last seen. */
const seen = new WeakMap<Element, { mode: unknown; listed: string; look: string }>();

function warnOfUnknown(host: Host): void {
  const known = modesIn(host.modes.table);
  for (const mode of listedModes(host))
    if (mode !== 'all' && !known.includes(mode))
      console.warn(`<${host.tag}> ignores "${mode}" in modes: it must be ${known.join(' or ')} or all.`);
}

/** Brings the poster's buttons, and the reader's choice, into line with the element's attributes. */
export function follow(host: Host): void {
  const { element, modes, setting, lit } = host;
  const before = seen.get(element);
  const listed = listedModes(host).join();
  const offered = setting('replay') || setting('challenge') ? [] : offeredModes(host);
  if (listed !== before?.listed) warnOfUnknown(host);
  // The page's later word outranks the reader's earlier one.
  if ((before && element.mode !== before.mode) || !offered.includes(modes.chosen ?? ''))
    modes.chosen = undefined;
  const names = offered.map((mode) => host.word(mode) ?? modeName(mode));
  const look = `${names} ${setting('mode')} ${element.mode}`;
  seen.set(element, { mode: element.mode, listed, look });
  if (look === before?.look) return;

  const choose = (mode: string): void => {
    modes.chosen = mode;
    follow(host);
  };
  const buttons = offered.map(
    (mode, at) =>
      lit.html`<button type="button" part="button mode" aria-pressed=${mode === setting('mode')} @click=${() => choose(mode)} .textContent=${names[at]}></button>`,
  );
  adoptStyles(host, styles);
  modes.chooser = offered.length > 1 ? lit.html`<div class="modes" part="modes">${buttons}</div>` : undefined;
  modes.changed();
}
