import type { GameWords } from '../../../../contract/words.js';

export const words = {
  break: 'Break',
  story:
    'A shot launches a rock, and its recoil moves you. A burning rock is harmless, and shatters what it hits. Points double with each link of a chain, off a cushion, at close range and on a streak. Only rocks hurt a carrier: break four in five minutes.',
  credits: 'After Atari’s Asteroids.',
  won: 'Table cleared',
  timeUp: 'Out of time',
  keyboardHint: 'Aim with the mouse or ← →. Click or {Space} fires.',
  touchHint: 'Drag to aim. Let go to fire.',
  gamepadHint: 'The stick turns, A fires.',
  touchHelp: 'Drag to aim, which slows time. Let go to fire.',
  gamepadHelp: 'The stick turns, which slows time. A fires.',
  iron: 'Iron never breaks',
  volatile: 'Volatile rocks',
  pockets: 'Pockets pay ×3',
  saucers: 'Hit saucers with rocks',
  boulders: 'Boulders',
  firestorm: 'Firestorm',
  lastStand: 'Last stand',
  carrier: 'Carrier {count}',
  carriers: 'Carriers broken: {count}',
  streak: 'Streak: {count}',
  chain: 'Chain of {count}. Score {score}.',
  over: 'Game over',
  turn: 'Turn',
  fire: 'Fire',
} satisfies GameWords;
