import type { GameWords } from '../../../contract/words.js';

export const words = {
  story:
    'You can’t dig. Bombs can. Nudge them where you want a hole, stay outside the red ring, and drop into the crater. A fuse lights when its bomb lands, and flickers faster until it blows. Your score is your depth.',
  credits: 'Modelled on Kaylee’s 8Bomb (Kethku).',
  won: 'Player {player} wins',
  over: 'Blown away',
  keyboardHint: '← → roll, ↑ jumps. Stay outside the rings.',
  touchHint: 'Stay outside the rings, then drop in.',
  gamepadHint: 'The stick rolls, A jumps. Stay outside the rings.',
  touchHelp: 'One thumb rolls and the other jumps.',
  gamepadHelp: 'Roll with the stick or the pad, and jump with A. A second gamepad is the second player’s.',
  roll: 'Roll',
  rollLeft: 'Roll left',
  rollRight: 'Roll right',
  jump: 'Jump',
  draw: 'A draw',
  twoPlayers:
    'Player 1, in yellow, has the arrows. Player 2 has {KeyW} {KeyA} {KeyD} or a second gamepad. Whoever is left above the view is out, and the last one alive wins.',
  first: 'Yellow',
  second: 'Blue',
  keepUp: 'Get down, {player}!',
  secondLeft: 'Player 2: Roll left',
  secondRight: 'Player 2: Roll right',
  secondJump: 'Player 2: Jump',
  freefall: 'Freefall',
  soil: 'Soil',
  clay: 'Clay',
  stone: 'Stone',
  ice: 'Ice',
  crystal: 'Crystal',
  magma: 'Magma rock',
} satisfies GameWords;
