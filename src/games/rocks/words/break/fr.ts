// Model-translated.
import type { Translation } from '../../../../contract/words.js';
import type * as english from './en.js';

export const words: Translation<typeof english.words> = {
  title: 'Vector Rocks',
  break: 'Casse',
  tagline: 'Du billard au canon.',
  story:
    'Tirez sur un rocher pour le lancer sur les autres. Le recul vous déplace. Les rochers en feu sont sans danger. Brisez quatre croiseurs à coups de rochers pour gagner.',
  scoring:
    'Chaque maillon d’une chaîne, une bande et un tir de près doublent les points. Les chaînes de 10 forment une série, qui donne bouclier, tir triple et tir explosif. Celles de moins de 3 la raccourcissent.',
  credits: 'D’après Asteroids, d’Atari.',
  won: 'Table nettoyée',
  timeUp: 'Temps écoulé',
  keyboardHint: 'Visez à la souris ou avec ← →. Clic ou {Space} pour tirer.',
  touchHint: 'Glissez pour viser. Lâchez pour tirer.',
  gamepadHint: 'Le stick tourne, A tire.',
  touchHelp:
    'Touchez pour viser, ou reculez depuis le vaisseau comme au billard. Viser ralentit le temps. Lâchez pour tirer.',
  gamepadHelp: 'Le stick tourne et ralentit le temps. A tire.',
  recoil: 'Le recul vous déplace',
  burning: 'Rochers en feu sans danger',
  prize: '{prize} + points ×{count}',
  forfeit: 'Tir raté\u00a0: {prize} perdu',
  hit: 'Touché\u00a0: série perdue',
  shield: 'Bouclier',
  triple: 'Tir triple',
  explosive: 'Tir explosif',
  iron: 'Le fer ne casse pas',
  volatile: 'Rochers explosifs',
  pockets: 'Les poches paient ×3',
  saucers: 'Des rochers contre les soucoupes',
  boulders: 'Blocs',
  firestorm: 'Tempête de feu',
  lastStand: 'Dernier combat',
  carrier: 'Croiseur {count}',
  carriers: 'Croiseurs brisés\u00a0: {count}',
  shotStreak: 'Série\u00a0: {count}',
  chain: 'Chaîne de {count}. Score\u00a0: {score}.',
  over: 'Fin de partie',
  turn: 'Tourner',
  fire: 'Tirer',
};
