import type { DeviceContext } from './device-context.js';

/** Returns false if the key meant nothing just now. */
type KeyTable = Record<string, ((context: DeviceContext, repeat: boolean) => unknown) | undefined>;

const pressesButton = (code: string): boolean => ['Space', 'Enter', 'NumpadEnter'].includes(code);

/** While a replay's picture has the focus. */
const REPLAY_KEYS: KeyTable = {
  ArrowLeft: ({ view }) => view.skip(-1),
  ArrowRight: ({ view }) => view.skip(1),
  Space: ({ view }, repeat) => !repeat && view.togglePause(),
};

/** While a button of a menu has the focus. */
const MENU_KEYS: KeyTable = {
  ArrowUp: ({ view }) => view.moveFocus(-1),
  ArrowLeft: ({ view }) => view.moveFocus(-1),
  ArrowDown: ({ view }) => view.moveFocus(1),
  ArrowRight: ({ view }) => view.moveFocus(1),
};

/** At any time. */
const CABINET_KEYS: KeyTable = {
  KeyM: ({ actions }, repeat) => !repeat && actions.toggleMute(),
  KeyP: ({ view }, repeat) => !repeat && view.togglePause(),
  Escape: ({ view }, repeat) => !repeat && view.goBack(),
};

function playKey({ scheme, input, view }: DeviceContext, { code, repeat }: KeyboardEvent): boolean {
  const gameInput = scheme.keys[code];
  if (view.overlay?.key(code, repeat)) return true;
  // A key held down through a pause repeats without a fresh press, and should count again.
  if (gameInput !== undefined) input.press(code, gameInput);
  // Space would scroll the run out of sight.
  return gameInput !== undefined || code === 'Space';
}

function tableFor({ view, mode }: DeviceContext, onButton: boolean): KeyTable {
  if (onButton) return mode() === 'menu' ? MENU_KEYS : {};
  return view.showsReplay ? REPLAY_KEYS : {};
}

/** Returns whether the key meant anything. */
function act(context: DeviceContext, event: KeyboardEvent, onButton: boolean): boolean {
  const { code, repeat } = event;
  if (onButton && pressesButton(code)) return false;
  if (context.mode() === 'game' && playKey(context, event)) return true;
  const action = tableFor(context, onButton)[code] ?? CABINET_KEYS[code];
  if (action) return action(context, repeat) !== false;
  // A last frantic steer would scroll the ending away.
  return onButton && context.scheme.keys[code] !== undefined;
}

/** Listens on the cabinet's own DOM, so keys count only while it has the focus. */
export function listenToKeyboard(context: DeviceContext): void {
  const { input, view, signal, mode, used } = context;
  /** Keys that went down for the game. Their repeats and release are the game's too, even once the run has ended. */
  const taken = new Set<string>();

  function onKey(event: KeyboardEvent): void {
    const { code, type, target } = event;
    const wasTaken = type === 'keyup' ? taken.delete(code) : event.repeat && taken.has(code);
    if (type === 'keyup') input.release(code);
    const modified = event.ctrlKey || event.metaKey || event.altKey;
    // What the host slots into an ending is the host's.
    if (modified || mode() === 'off' || code === 'Tab' || !view.container.contains(target as Node)) return;
    const onButton = target instanceof HTMLButtonElement;
    const typing = target instanceof HTMLInputElement && target.type === 'text' && code !== 'Escape';
    let takes = wasTaken;
    if (type === 'keydown' && !typing) {
      // A key that is still down from the run mustn't work the screen that followed it.
      takes = (wasTaken && mode() !== 'game') || act(context, event, onButton) || wasTaken;
      if (takes) taken.add(code);
      used('keyboard');
    }
    if (takes) event.preventDefault();
    if (takes || typing || (onButton && pressesButton(code))) event.stopPropagation();
  }

  for (const type of ['keydown', 'keypress', 'keyup'] as const)
    view.container.addEventListener(type, onKey, { signal });
}
