// Model-translated.
import type { Translation } from '../../../../contract/words.js';
import type * as english from './en.js';

export const words: Translation<typeof english.words> = {
  title: 'Vector Rocks',
  break: 'Casse',
  tagline: 'Du billard au canon.',
  story:
    'Un tir lance un rocher, et le recul vous déplace. Un rocher en feu est inoffensif et brise ce qu’il touche. Les points doublent à chaque maillon, par la bande, à bout portant et en série. Seuls les rochers abîment un croiseur\u00a0: brisez-en quatre en cinq minutes.',
  credits: 'D’après Asteroids, d’Atari.',
  won: 'Table nettoyée',
  timeUp: 'Temps écoulé',
  keyboardHint: 'Visez à la souris ou avec ← →. Clic ou {Space} pour tirer.',
  touchHint: 'Glissez pour viser. Lâchez pour tirer.',
  gamepadHint: 'Le stick tourne, A tire.',
  touchHelp: 'Glissez pour viser et ralentir le temps. Lâchez pour tirer.',
  gamepadHelp: 'Le stick tourne et ralentit le temps. A tire.',
  iron: 'Le fer ne casse pas',
  volatile: 'Rochers explosifs',
  pockets: 'Les poches paient ×3',
  saucers: 'Des rochers contre les soucoupes',
  boulders: 'Blocs',
  firestorm: 'Tempête de feu',
  lastStand: 'Dernier combat',
  carrier: 'Croiseur {count}',
  carriers: 'Croiseurs brisés\u00a0: {count}',
  streak: 'Série\u00a0: {count}',
  chain: 'Chaîne de {count}. Score\u00a0: {score}.',
  over: 'Fin de partie',
  turn: 'Tourner',
  fire: 'Tirer',
};
