// Model-translated.
import type { Translation } from '../../../../contract/words.js';
import { tableWords } from '../fr.js';
import type * as english from './en.js';

export const words: Translation<typeof english.words> = {
  ...tableWords,
  tagline: 'Comble ses envies. Combats le tartre.',
  story: 'Aligne ce dont Sweetly a envie, qui s’allume. Chaque envie donne du temps, et 20 font gagner.',
  plaqueHelp:
    'Toute autre ligne divise le multiplicateur par 2 et laisse du tartre, qui coûte du temps. Une ligne à côté l’enlève.',
  streakHelp:
    'Une envie sans erreur ajoute 1 au multiplicateur, ou 2 avant la fin de la barre dorée. Trois donnent une fringale.',
  rushHelp: 'Toute ligne est sûre et explose.',
  brushHelp: '{sweet}\u00a0: sans risque, et donne une brosse. Échange la brosse pour vider une ligne.',
  cakeHelp: 'Descends le gâteau en bas pour gagner du temps.',
  specialsHelp: '4 ou 5 donnent un bonus. Échange deux bonus.',
  over: 'Endormie\u00a0! Envies restantes\u00a0: {count}',
  pickSweet: 'Choisir une douceur, qu’une flèche échange',
  plaque: 'Tartre',
  toothbrush: 'Brosse',
  birthdayCake: 'Gâteau d’anniversaire',
  ordered: '{sweet}, envie',
  order: 'Envie\u00a0: {list}.',
  nextOrder: 'Ensuite\u00a0: {list}.',
  eager: 'Coups pour être rapide\u00a0: {count}.',
  filled: 'Envies\u00a0: {count}. Multiplicateur\u00a0: {streak}.',
  stained: 'Pas envie\u00a0!',
  chomped: 'Gâteau mangé\u00a0!',
  rush: 'Fringale\u00a0!',
  quick: 'Rapide\u00a0!',
  scrub: 'Aligne près du tartre\u00a0!',
  tip: 'Aligne ce qui s’allume\u00a0!',
  turned: '{sweet}\u00a0: ligne {row}, colonne {col}.',
  toothache: 'Rage de dents\u00a0!',
  toothacheHelp: 'Toute ligne enlève le tartre à côté.',
  wall: 'Mur',
};
