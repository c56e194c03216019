// Model-translated.
import type { Translation } from '../../../../contract/words.js';
import type * as english from './en.js';

export const words: Translation<typeof english.words> = {
  title: 'Soleil aztèque',
  tagline: 'Deux têtes, un corps. Encerclez les démons.',
  eclipse: 'Éclipse',
  story:
    'Encerclez les démons et touchez votre corps pour fermer l’anneau. Il vaut le carré des captifs. Survivez à cinq soleils.',
  credits: 'D’après le mythe aztèque des cinq soleils.',
  won: 'Le soleil se lève',
  over: 'La nuit tombe',
  touchHelp: 'Glissez pour tourner. En arrière, l’autre tête s’éveille.',
  gamepadHelp: 'Le stick dirige. En arrière, l’autre tête s’éveille.',
  steer: 'Tourner. En arrière, l’autre tête s’éveille.',
  gold: 'La tête de soleil les mange et grandit.',
  silver: 'La tête de lune les mange. Alternez jusqu’à ×5. Le mur remet à ×1.',
  demon: 'Coûte une vie. 13 à la fois aussi.',
  jaguar: 'Éveillez la tête qu’il traque. Compte pour 3.',
  brazier: 'Encerclez-le pour geler les démons. Ils comptent double.',
  whirlwind: 'Rassemble les démons.',
  fish: 'Captifs inoffensifs.',
  flame: 'Le feu et les pointes coûtent une vie.',
  prizes:
    'Un anneau aussi grand que le nombre du ciel donne un sceau et une vie. Chaque médaille donne une nouvelle peau.',
  windSun: 'Soleil de Vent',
  rainSun: 'Soleil de Pluie de Feu',
  waterSun: 'Soleil d’Eau',
  quakeSun: 'Soleil des Séismes',
  multiplier: 'Multiplicateur : {count}',
  seals: 'Sceaux : {count}',
  offered: 'Anneau de {count}. Score : {score}.',
  darkened: 'Éclipse ! Encerclez des démons.',
  crouched: 'Jaguar !',
  sealed: 'Sceau gagné',
};
