import { defineCartridge } from '../../../kit/define-cartridge.js';
import { PULSE, vibrationFor } from '../../../kit/vibration.js';
import { rules } from '../rules/rules.js';
import type { RocksState } from '../rules/state.js';
import { words } from '../words/en.js';
import { controls } from './controls.js';
import { backdrop, banner, status, styles } from './hud.js';
import { lettering } from './lettering.js';
import { BLACK } from './colours.js';
import { sceneFor, scenes } from './scenes.js';
import { soundtrack } from './sounds.js';

export const cartridge = defineCartridge<RocksState>({
  rules,
  scenes,
  sceneFor,
  words,
  unusedSlots: ['piece-1', 'piece-2', 'piece-3', 'piece-4', 'piece-5'],
  controls,
  background: BLACK,
  spokenFigures: ['lives', 'wave'],
  soundtrack,
  vibration: vibrationFor({ broke: PULSE.tick, wrecked: PULSE.jolt }),
  styles,
  status,
  banner,
  backdrop,
  lettering,
  finaleSeconds: () => 2,
  needsHint: ({ tick, score }) => tick < 300 && !score,
});
