import type { GameWords } from '../../../contract/words.js';

export const words = {
  break: 'Break',
  story:
    'One ship, in a field whose edges join. Rocks split when hit, and the smaller they are the more they score. Saucers shoot back. Every 10,000 points bring another ship.',
  credits: 'Modelled on luxedo’s asteroids-almost-from-scratch, itself after Atari’s Asteroids.',
  won: 'Game over',
  over: 'Game over',
  keyboardHint: '← → turn, ↑ thrusts, Space fires, ↓ jumps through hyperspace.',
  touchHint: 'One thumb turns. The other thrusts and fires.',
  gamepadHint: 'The stick turns, up thrusts, A fires, B jumps.',
  touchHelp:
    'One thumb turns. The other has hyperspace, thrust and fire: press between the last two for both.',
  gamepadHelp:
    'Turn with the stick or the pad. Up, X or the left trigger thrusts, A or the right trigger fires, and B jumps through hyperspace.',
  turn: 'Turn',
  turnLeft: 'Turn left',
  turnRight: 'Turn right',
  thrust: 'Thrust',
  fire: 'Fire',
  hyperspace: 'Hyperspace',
} satisfies GameWords;
