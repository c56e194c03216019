import { defineGame, sceneByOutcome } from '../../../kit/define-game.js';
import { PULSE, vibrationFor } from '../../../kit/vibration.js';
import { rules } from '../rules/rules.js';
import type { SweetsState } from '../rules/state.js';
import { words } from '../words/en.js';
import { Grid } from './grid.js';
import { describe, portrait, status, styles } from './hud.js';
import { scenes } from './scenes.js';
import { soundtrack } from './sounds.js';

export const cartridge = defineGame<SweetsState, Grid>({
  rules,
  scenes,
  sceneFor: sceneByOutcome,
  words,
  // The grid hears every device itself.
  controls: {
    mode: 'press',
    keys: {},
    gamepad: {},
    buttons: [],
    keyHelp: [
      [['ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowRight'], 'moveCursor'],
      [['Space', 'Enter'], 'pickSweet'],
    ],
  },
  background: 0xffe0ea,
  overlay: (state, kit) => new Grid(state, kit),
  soundtrack,
  vibration: vibrationFor({ ate: PULSE.tick, refused: PULSE.thump }),
  styles,
  status,
  describe,
  portrait,
  finaleSeconds: ({ outcome }) => (outcome === 'won' ? 2.6 : 1.4),
  needsHint: ({ score }) => score === 0,
});
