// Model-translated.
import type { Translation } from '../../../../contract/words.js';
import type * as english from './en.js';

export const words: Translation<typeof english.words> = {
  title: 'Soleil aztèque',
  tagline: 'Deux têtes, un corps. Encerclez les démons.',
  eclipse: 'Éclipse',
  story:
    'Encerclez des démons et touchez votre corps. L’anneau vaut le carré des captifs, puis brûle. Un anneau, le mur ou un demi-tour éveille l’autre tête. Survivez à cinq soleils.',
  credits: 'Inspiré du jeu de serpent aztèque de Chaebean Yang.',
  won: 'Le soleil se lève',
  over: 'La nuit tombe',
  touchHelp: 'Glissez pour tourner.',
  gamepadHelp: 'Le stick dirige.',
  steer: 'Tourner',
  gold: 'Les soleils font grandir la tête d’or.',
  silver:
    'Les lunes nourrissent la tête d’argent. Alternez jusqu’à ×5. Un anneau le dépense, le mur le fait perdre.',
  demon: 'Heurter un démon, ou en laisser venir 13, coûte une vie. Les rouges vous chassent.',
  jaguar: 'Le jaguar mord la tête endormie. Éveillez-la à temps. Encerclé, il compte pour 3.',
  brazier: 'Encerclez le brasero pour geler les démons. Ils comptent double.',
  whirlwind: 'Le tourbillon rassemble les démons.',
  fish: 'Les poissons sont des captifs inoffensifs.',
  flame: 'Le feu et les failles coûtent une vie.',
  prizes:
    'Encerclez-en autant que l’indique le sceau vert pour le gagner, avec une vie. Chaque médaille donne une nouvelle peau.',
  tip: 'Alternez soleils et lunes pour grandir, puis encerclez-en 4.',
  dawned: '{sun} : encerclez-en {count}',
  jaguarSun: 'Soleil du Jaguar',
  windSun: 'Soleil de Vent',
  rainSun: 'Soleil de Pluie de Feu',
  waterSun: 'Soleil d’Eau',
  quakeSun: 'Soleil des Séismes',
  multiplier: 'Multiplicateur : {count}',
  seals: 'Sceaux : {count}',
  offered: 'Anneau de {count}. Score : {score}.',
  darkened: 'Éclipse ! Encerclez des démons.',
  eclipsed: '13 démons éteignent le soleil',
  crouched: 'Jaguar !',
  sealed: 'Sceau gagné',
};
