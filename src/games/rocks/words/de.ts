// Model-translated.
import type { Translation } from '../../../contract/words.js';
import type * as english from './en.js';

export const words: Translation<typeof english.words> = {
  title: 'Vektorfelsen',
  tagline: 'Zerleg die Felsen. Weich den Ufos aus.',
  break: 'Anstoß',
  story:
    'Ein Schiff in einem Feld, dessen Ränder verbunden sind. Getroffene Felsen zerbrechen, und je kleiner sie sind, desto mehr Punkte bringen sie. Ufos schießen zurück. Alle 10.000 Punkte gibt es ein weiteres Schiff.',
  credits: 'Nach asteroids-almost-from-scratch von luxedo, das auf Asteroids von Atari zurückgeht.',
  won: 'Spiel vorbei',
  over: 'Spiel vorbei',
  keyboardHint: '← → drehen, ↑ gibt Schub, Leertaste feuert, ↓ springt durch den Hyperraum.',
  touchHint: 'Ein Daumen dreht. Der andere gibt Schub und feuert.',
  gamepadHint: 'Stick dreht, oben gibt Schub, A feuert, B springt.',
  touchHelp:
    'Ein Daumen dreht. Der andere hat Hyperraum, Schub und Feuer: Drücke zwischen Schub und Feuer für beides.',
  gamepadHelp:
    'Drehe mit Stick oder Steuerkreuz. Oben, X oder der linke Trigger gibt Schub, A oder der rechte Trigger feuert, und B springt durch den Hyperraum.',
  turn: 'Drehen',
  turnLeft: 'Nach links drehen',
  turnRight: 'Nach rechts drehen',
  thrust: 'Schub',
  fire: 'Feuer',
  hyperspace: 'Hyperraum',
};
