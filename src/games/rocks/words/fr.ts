// Model-translated.
import type { Translation } from '../../../contract/words.js';
import type * as english from './en.js';

export const words: Translation<typeof english.words> = {
  title: 'Vector Rocks',
  tagline: 'Brise les rochers. Évite les soucoupes.',
  break: 'Casse',
  story:
    'Un vaisseau, dans un champ dont les bords se rejoignent. Les rochers touchés se brisent, et plus ils sont petits, plus ils rapportent. Les soucoupes ripostent. Tous les 10\u00a0000 points, tu gagnes un vaisseau.',
  credits: 'Inspiré d’asteroids-almost-from-scratch, de luxedo, lui-même tiré d’Asteroids, d’Atari.',
  won: 'Fin de partie',
  over: 'Fin de partie',
  keyboardHint: '← → tourner, ↑ accélérer, Espace tirer, ↓ hyperespace.',
  touchHint: 'Un pouce fait tourner. L’autre accélère et tire.',
  gamepadHint: 'Le stick tourne, haut accélère, A tire, B téléporte.',
  touchHelp:
    'Un pouce fait tourner. L’autre gère l’hyperespace, l’accélération et le tir\u00a0: appuie entre ces deux derniers pour les combiner.',
  gamepadHelp:
    'Tourne avec le stick ou la croix. Accélère avec haut, X ou la gâchette gauche, tire avec A ou la gâchette droite, et passe en hyperespace avec B.',
  turn: 'Tourner',
  turnLeft: 'Tourner à gauche',
  turnRight: 'Tourner à droite',
  thrust: 'Accélérer',
  fire: 'Tirer',
  hyperspace: 'Hyperespace',
};
