// Model-translated.
import type { Translation } from '../../../../contract/words.js';
import type * as english from './en.js';

export const words: Translation<typeof english.words> = {
  title: 'Vektorfelsen',
  break: 'Anstoß',
  tagline: 'Billard mit Kanone.',
  story:
    'Ein Schuss stößt einen Felsen an, sein Rückstoß bewegt dich. Brennende Felsen sind harmlos und zerschlagen, was sie treffen. Jedes Kettenglied, Bande, Nähe und eine Serie verdoppeln die Punkte. Nur Felsen schaden Trägern: Zerstöre vier in fünf Minuten.',
  credits: 'Nach Asteroids von Atari.',
  won: 'Tisch abgeräumt',
  timeUp: 'Die Zeit ist um',
  keyboardHint: 'Ziele mit der Maus oder ← →. Klick oder {Space} feuert.',
  touchHint: 'Zum Zielen ziehen, zum Feuern loslassen.',
  gamepadHint: 'Der Stick dreht, A feuert.',
  touchHelp: 'Ziehen zielt und bremst die Zeit. Loslassen feuert.',
  gamepadHelp: 'Der Stick dreht und bremst die Zeit. A feuert.',
  iron: 'Eisen bricht nie',
  volatile: 'Sprengfelsen',
  pockets: 'Taschen zahlen ×3',
  saucers: 'Triff Ufos mit Felsen',
  boulders: 'Brocken',
  firestorm: 'Feuersturm',
  lastStand: 'Letztes Gefecht',
  carrier: 'Träger {count}',
  carriers: 'Zerstörte Träger: {count}',
  streak: 'Serie: {count}',
  chain: 'Kette aus {count}. Punkte: {score}.',
  over: 'Spiel vorbei',
  turn: 'Drehen',
  fire: 'Feuer',
};
