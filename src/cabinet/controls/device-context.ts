import type { Actions } from '../actions.js';
import type { View } from '../view/view.js';
import type { InputBuffer } from './input-buffer.js';
import type { ControlScheme, Device } from '../../contract/controls.js';

/** `game` while a person's run is playing, `menu` on its screens and in a replay, and `off` behind the poster. */
export type Mode = 'game' | 'menu' | 'off';

/** What each device's listener works with. */
export interface DeviceContext {
  scheme: ControlScheme;
  input: InputBuffer;
  view: View;
  actions: Actions;
  signal: AbortSignal;
  mode(): Mode;
  /** Says that the player has just used a device. */
  used(device: Device): void;
}
