// Model-translated.
import type { Translation } from '../../../../contract/words.js';
import type * as english from './en.js';

export const words: Translation<typeof english.words> = {
  title: 'Puits à bombes',
  freefall: 'Chute libre',
  tagline: 'De bombe en bombe, sans atterrir.',
  story:
    'Retombez sur une bombe pour la projeter vers le bas, puis traversez son cratère jusqu’à la suivante. Les gemmes sont multipliées par les bombes frappées sans toucher le sol. Un piqué élargit l’explosion, et 25 bombes d’affilée donnent un cœur. Une bombe qui se consume coûte un cœur, la broyeuse aussi. Atteignez le noyau.',
  won: 'Vous avez atteint le noyau !',
  over: 'Fin de la descente',
  burnout: 'Explosion à {depth} m',
  grinder: 'Broyage à {depth} m',
  spout: 'Brûlure à {depth} m',
  touchHelp: 'Glissez de côté pour vous diriger. Touchez pour sauter ou plonger.',
  gamepadHelp: 'Le stick dirige. A saute ou plonge.',
  roll: 'Se diriger',
  jump: 'Sauter ou plonger',
  metres: '{depth} m',
  blast: 'Grand souffle',
  magnet: 'Aimant',
  heart: 'Cœur',
  bounce: 'Double rebond',
  credits: 'Inspiré de 8Bomb, de Kaylee (Kethku).',
  clay: 'Argile',
  stone: 'Pierre',
  ice: 'Glace',
  crystal: 'Cristal',
  magma: 'Magma',
};
