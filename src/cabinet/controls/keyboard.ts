import { isButton, isTextField } from '../../dom/controls.js';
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

/** While a text field has the focus. Every other key is the field's. */
const FIELD_KEYS: KeyTable = {
  ArrowUp: ({ view }) => view.focus.move(-1),
  ArrowDown: ({ view }) => view.focus.move(1),
  Escape: ({ view }, repeat) => !repeat && view.goBack(),
};

/** While a button of a menu has the focus. */
const MENU_KEYS: KeyTable = {
  ...FIELD_KEYS,
  ArrowLeft: FIELD_KEYS.ArrowUp,
  ArrowRight: FIELD_KEYS.ArrowDown,
};

/** At any time, by the game's own codes. */
const CABINET_KEYS: KeyTable = {
  KeyM: ({ actions }, repeat) => !repeat && actions.toggleMute(),
  KeyP: ({ view }, repeat) => !repeat && view.togglePause(),
  Escape: FIELD_KEYS.Escape,
};

/** A letter, or the start of one that takes several keys. */
const beginsText = ({ key }: KeyboardEvent): boolean => /^(\S|Dead|Process)$/u.test(key);

function playKey(
  { scheme, input, view }: DeviceContext,
  { code, repeat }: KeyboardEvent,
  own: string,
): boolean {
  const gameInput = scheme.keys[own];
  if (view.overlay?.key(own, repeat)) return true;
  // A key held down through a pause repeats without a fresh press, and should count again.
  if (gameInput !== undefined) input.press(code, gameInput);
  return gameInput !== undefined;
}

function tableFor({ view, mode }: DeviceContext, onButton: boolean): KeyTable {
  if (onButton) return mode() === 'menu' ? MENU_KEYS : {};
  return view.showsReplay ? REPLAY_KEYS : {};
}

/** Returns whether the key meant anything. */
function act(context: DeviceContext, event: KeyboardEvent): boolean {
  const { scheme, view, preferences, strays, mode } = context;
  const { code, repeat, target, timeStamp, isComposing } = event;
  if (view.pages.takeKey(event)) return true;
  if (isTextField(target))
    return !isComposing && !!FIELD_KEYS[code] && FIELD_KEYS[code](context, repeat) !== false;
  const own = preferences.keys.ownCodeOf(code);
  const onButton = isButton(target);
  const isGameControl = scheme.keys[own] !== undefined;
  // Nobody steers with Shift down, so a capital begins a name. Pause is meant however soon it comes again.
  const mayBeStray = !CABINET_KEYS[own] && !(event.shiftKey && beginsText(event));
  if (mayBeStray && strays.isStray({ source: code, at: timeStamp, isGameControl }) && mode() === 'menu')
    return true;
  // A key that is held would press its way through one screen after another.
  if (onButton && pressesButton(code)) return repeat;
  if (mode() === 'game' && playKey(context, event, own)) return true;
  // The browser then types it there.
  if (beginsText(event) && view.focus.moveToName()) return false;
  const action = tableFor(context, onButton)[code] ?? CABINET_KEYS[own];
  if (action) return action(context, repeat) !== false;
  // Space, or an arrow whose job has moved to another key, would scroll the run out of sight.
  if (mode() === 'game') return code === 'Space' || (!own && code.startsWith('Arrow'));
  // A last frantic steer would scroll the ending away.
  return onButton && isGameControl;
}

/** Listens on the cabinet's own DOM, so keys count only while it has the focus. */
export function listenToKeyboard(context: DeviceContext): void {
  const { input, view, visibility, signal, mode, used } = context;
  /** Keys that went down for the game. Their repeats and release are the game's too, even once the run has ended. */
  const taken = new Set<string>();

  function onKey(event: KeyboardEvent): void {
    const { code, type } = event;
    const target = event.target as Element;
    const wasTaken = type === 'keyup' ? taken.delete(code) : event.repeat && taken.has(code);
    if (type === 'keyup') input.release(code);
    const modified = event.ctrlKey || event.metaKey || event.altKey;
    // What the host slots into an ending is the host's.
    if (modified || code === 'Tab' || !view.container.contains(target)) return;
    // Out of sight, the key is the page's. Off any button, the browser scrolls with it and presses nothing.
    const aimedAt = pressesButton(code) || isTextField(target) ? target : view.field;
    if (type === 'keydown' && mode() !== 'game' && !visibility.shows(aimedAt)) return view.focusField();
    if (mode() === 'off') return;
    let takes = wasTaken;
    if (type === 'keydown') {
      // A key that is still down from the run mustn't work the screen that followed it.
      takes = (wasTaken && mode() !== 'game') || act(context, event) || wasTaken;
      if (takes) taken.add(code);
      if (!isTextField(target)) used('keyboard');
    }
    if (takes) event.preventDefault();
    const isButtons = isButton(target) && pressesButton(code);
    if (takes || isButtons || isTextField(target) || view.focus.name) event.stopPropagation();
  }

  for (const type of ['keydown', 'keypress', 'keyup'] as const)
    view.container.addEventListener(type, onKey, { signal });
}
