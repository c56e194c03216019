import { connectedPads } from '../../dom/gamepads.js';
import { promisedBy } from '../../dom/pad-layout.js';
import { windowOf } from '../../dom/window-of.js';
import type { View } from '../view/view.js';
import type { DeviceContext } from './device-context.js';
import { spell } from './spelling.js';
import type { PadControl } from '../../contract/controls.js';

const DEAD_ZONE = 0.5;
/** By their place in the standard mapping. */
const BUTTONS: Partial<Record<number, PadControl>> = {
  0: 'a',
  1: 'b',
  2: 'x',
  3: 'y',
  4: 'l',
  5: 'r',
  6: 'l',
  7: 'r',
  9: 'start',
  12: 'padUp',
  13: 'padDown',
  14: 'padLeft',
  15: 'padRight',
};

const MENU_BUTTONS: Partial<Record<PadControl, (view: View) => unknown>> = {
  a: (view) => view.focus.press(),
  b: (view) => view.goBack(),
  l: (view) => view.skip(-1),
  r: (view) => view.skip(1),
};

function workMenu(view: View, control: PadControl): void {
  if (view.focus.name && spell(view.focus.name, control)) return;
  if (control.endsWith('Up') || control.endsWith('Left')) view.focus.move(-1);
  else if (control.endsWith('Down') || control.endsWith('Right')) view.focus.move(1);
  else MENU_BUTTONS[control]?.(view);
}

function controlsDown(pad: Gamepad, diagonals: boolean): PadControl[] {
  const { buttons, axes } = promisedBy(pad);
  const down = buttons.flatMap(({ pressed }, at) => (pressed && BUTTONS[at]) || []);
  (['leftStick', 'rightStick'] as const).forEach((stick, at) => {
    const [x = 0, y = 0] = axes.slice(at * 2);
    const across = Math.abs(x) > Math.abs(y);
    if (Math.abs(x) > DEAD_ZONE && (diagonals || across)) down.push(`${stick}${x > 0 ? 'Right' : 'Left'}`);
    if (Math.abs(y) > DEAD_ZONE && (diagonals || !across)) down.push(`${stick}${y > 0 ? 'Down' : 'Up'}`);
  });
  return down;
}

/** Gamepads have no events, so they are read every frame. */
export class Gamepads {
  readonly #context: DeviceContext;
  /** Null when they haven't been watched: what is down at the first look is no fresh press. */
  #down: Set<string> | null;

  constructor(context: DeviceContext, nothingWasDown: boolean) {
    this.#context = context;
    this.#down = nothingWasDown ? new Set() : null;
  }

  forget(): void {
    this.#down = null;
  }

  poll(): void {
    const { scheme, input, mode } = this.#context;
    const before = this.#down;
    const down = new Set<string>();
    const pressed: [source: string, control: PadControl, isSecond: boolean][] = [];
    const pads = connectedPads();
    for (const pad of pads) {
      for (const control of controlsDown(pad, scheme.mode === 'hold' && mode() === 'game')) {
        const source = control + pad.index;
        down.add(source);
        if (before && !before.has(source)) pressed.push([source, control, pad === pads[1]]);
      }
    }
    this.#down = down;
    for (const source of before ?? []) if (!down.has(source)) input.release(source);
    for (const press of pressed) this.#press(...press);
  }

  #press(source: string, control: PadControl, isSecond: boolean): void {
    const { scheme, input, view, visibility, strays, mode, used } = this.#context;
    if (mode() !== 'game' && !visibility.shows(view.field)) return;
    used('gamepad');
    if (control === 'start' && view.togglePause()) return;
    const gameInput = ((isSecond && scheme.secondGamepad) || scheme.gamepad)[control];
    const at = windowOf(view.container).performance.now();
    const isStray = strays.isStray({ source: control, at, isGameControl: !!gameInput });
    if (mode() !== 'game') {
      if (!isStray) workMenu(view, control === 'start' ? 'a' : control);
    } else if (gameInput) input.press(source, gameInput);
    else view.overlay?.gamepad(control);
  }
}
