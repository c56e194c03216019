import type { GameWords } from '../../../../contract/words.js';

export const words = {
  freefall: 'Freefall',
  story:
    'Land on a bomb to spike it down, and fall through its crater onto the next. Gems count times the bombs stomped since you last touched the ground. A dive blasts wider, and every 25 in a row earn a heart. A bomb left to burn out costs a heart, and so does the grinder. Reach the core.',
  credits: 'After Kaylee’s 8Bomb (Kethku).',
  won: 'You reached the core!',
  over: 'The descent is over',
  burnout: 'Blown up at {depth} m',
  grinder: 'Ground up at {depth} m',
  spout: 'Scorched at {depth} m',
  touchHelp: 'Drag sideways to steer. Tap or flick to jump, or to dive.',
  gamepadHelp: 'The stick steers. A jumps, or dives.',
  roll: 'Steer',
  jump: 'Jump, or dive',
  metres: '{depth} m',
  blast: 'Wider blast',
  magnet: 'Magnet',
  heart: 'Heart',
  bounce: 'Double bounce',
  clay: 'Clay',
  stone: 'Stone',
  ice: 'Ice',
  crystal: 'Crystal',
  magma: 'Magma',
} satisfies GameWords;
