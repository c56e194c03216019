// Model-translated.
import type { Translation } from '../../../contract/words.js';
import type * as english from './en.js';

export const words: Translation<typeof english.words> = {
  title: 'Soleil aztèque',
  tagline: 'Récolte les offrandes, tête ou queue en avant.',
  eclipse: 'Éclipse',
  story:
    'Quatre soleils se sont éteints. Quetzalcóatl, le serpent à plumes, récolte des offrandes pour devenir le cinquième\u00a0: les cœurs valent 5, les gemmes 10 et les soleils 15. L’obsidienne et tes propres anneaux coûtent une vie. Le mur met fin à tout.',
  credits: 'Inspiré du jeu de serpent aztèque de Chaebean Yang.',
  won: 'Le soleil se lève',
  over: 'La nuit tombe',
  crashed: 'Le mur met fin à tout',
  backward: 'Pour reculer, menez avec la queue',
  keyboardHint: 'Les flèches dirigent la tête. {KeyW} {KeyA} {KeyS} {KeyD} dirigent la queue.',
  touchHint: 'Balaie pour tourner',
  gamepadHint: 'Stick gauche pour la tête, stick droit pour la queue.',
  touchHelp:
    'Balaie n’importe où dans la cour pour tourner. «\u00a0Inverser\u00a0» fait passer l’autre bout devant.',
  gamepadHelp:
    'Le stick gauche dirige la tête et le droit, la queue. Ou dirige avec la croix et inverse avec A.',
  steerHead: 'Diriger la tête',
  steerTail: 'Diriger la queue',
  swapEnds: 'Inverser',
};
