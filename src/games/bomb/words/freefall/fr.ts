// Model-translated.
import type { Translation } from '../../../../contract/words.js';
import type * as english from './en.js';

export const words: Translation<typeof english.words> = {
  title: 'Puits à bombes',
  freefall: 'Chute libre',
  tagline: 'De bombe en bombe, sans atterrir.',
  story:
    'Retombez sur une bombe pour la projeter vers le bas, puis traversez son cratère jusqu’à la suivante. Chaque rebond allonge votre chaîne, qui multiplie les gemmes, et le sol la brise. Un piqué élargit l’explosion et brise les bombes d’acier, mais visez juste. Les épines, les bombes consumées et la broyeuse coûtent un cœur. Atteignez le noyau.',
  won: 'Vous avez atteint le noyau !',
  over: 'Fin de la descente',
  burnout: 'Explosion à {depth}\u00a0m',
  grinder: 'Broyage à {depth}\u00a0m',
  spout: 'Brûlure à {depth}\u00a0m',
  spikes: 'Piqûre à {depth}\u00a0m',
  touchHelp: 'Glissez de côté pour vous diriger. Touchez pour sauter ou plonger.',
  gamepadHelp: 'Le stick dirige. A saute ou plonge.',
  roll: 'Se diriger',
  jump: 'Sauter ou plonger',
  dive: 'Plongez\u00a0!',
  metres: '{depth} m',
  blast: 'Grand souffle',
  magnet: 'Aimant',
  heart: 'Cœur',
  bounce: 'Double rebond',
  boots: 'Écrase les épines',
  rope: 'Demi-chaîne gardée',
  greed: 'Or ×2, −1 cœur',
  slam: 'Piqués doublés',
  brake: 'Broyeuse ralentie',
  fan: 'Plus de grappes',
  credits: 'Inspiré de 8Bomb, de Kaylee (Kethku).',
  clay: 'Argile',
  stone: 'Pierre',
  ice: 'Glace',
  crystal: 'Cristal',
  magma: 'Magma',
};
