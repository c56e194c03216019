import type { ControlScheme, Device } from '../../contract/controls.js';
import type { Actions } from '../actions.js';
import type { Preferences } from '../preferences.js';
import type { View } from '../view/view.js';
import type { Visibility } from '../visibility.js';
import type { InputBuffer } from './input-buffer.js';
import type { StrayPresses } from './stray-presses.js';

/** `game` while a person's run is playing, `menu` on any screen and in a replay, and `off` behind the poster. */
export type Mode = 'game' | 'menu' | 'off';

/** What each device's listener works with. */
export interface DeviceContext {
  scheme: ControlScheme;
  input: InputBuffer;
  view: View;
  visibility: Visibility;
  preferences: Preferences;
  strays: StrayPresses;
  actions: Actions;
  signal: AbortSignal;
  mode(): Mode;
  /** Says that the player has just used a device. */
  used(device: Device): void;
}
