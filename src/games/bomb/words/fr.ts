// Model-translated.
import type { Translation } from '../../../contract/words.js';
import type * as english from './en.js';

export const words: Translation<typeof english.words> = {
  title: 'Puits à bombes',
  tagline: 'Tu ne peux pas creuser. Les bombes, si.',
  story:
    'Tu ne peux pas creuser. Les bombes, si. Pousse-les là où tu veux un trou, reste hors du cercle rouge, puis saute dans le cratère. La mèche s’allume quand la bombe atterrit, et clignote de plus en plus vite jusqu’à l’explosion. Ton score, c’est ta profondeur.',
  credits: 'Inspiré de 8Bomb, de Kaylee (Kethku).',
  won: 'Le joueur {player} gagne',
  over: 'Boum, c’est fini',
  keyboardHint: '← → rouler, ↑ sauter. Reste hors des cercles.',
  touchHint: 'Évite les cercles, puis saute dans le trou.',
  gamepadHint: 'Roule avec le stick, saute avec A. Évite les cercles.',
  touchHelp: 'Roule avec un pouce et saute avec l’autre.',
  gamepadHelp: 'Roule avec le stick ou la croix, et saute avec A. La deuxième manette est celle du joueur 2.',
  roll: 'Rouler',
  rollLeft: 'Rouler à gauche',
  rollRight: 'Rouler à droite',
  jump: 'Sauter',
  draw: 'Match nul',
  twoPlayers:
    'Le joueur 1, en jaune, a les flèches. Le joueur 2 a {KeyW} {KeyA} {KeyD} ou une deuxième manette. Qui reste au-dessus de l’écran est éliminé, et le dernier en vie gagne.',
  first: 'Jaune',
  second: 'Bleu',
  keepUp: 'Descendez, {player} !',
  secondLeft: 'Joueur 2: Rouler à gauche',
  secondRight: 'Joueur 2: Rouler à droite',
  secondJump: 'Joueur 2: Sauter',
  freefall: 'Chute libre',
  soil: 'Terre',
  clay: 'Argile',
  stone: 'Pierre',
  ice: 'Glace',
  crystal: 'Cristal',
  magma: 'Magma',
};
