// Model-translated.
import type { Translation } from '../../../../contract/words.js';
import type * as english from './en.js';

export const words: Translation<typeof english.words> = {
  title: 'Vektorfelsen',
  break: 'Anstoß',
  tagline: 'Billard mit Kanone.',
  story:
    'Schieße einen Felsen in die anderen. Der Rückstoß bewegt dich. Brennende Felsen sind harmlos. Zerstöre vier Träger mit Felsen, um zu gewinnen.',
  scoring:
    'Jedes Kettenglied, eine Bande und ein Nahschuss verdoppeln die Punkte. Ketten ab 10 bilden eine Serie, die Schild, Dreifachschuss und Sprengschuss bringt. Ketten unter 3 verkürzen sie.',
  credits: 'Nach Asteroids von Atari.',
  won: 'Tisch abgeräumt',
  timeUp: 'Die Zeit ist um',
  keyboardHint: 'Ziele mit der Maus oder ← →. Klick oder {Space} feuert.',
  touchHint: 'Zum Zielen ziehen, zum Feuern loslassen.',
  gamepadHint: 'Der Stick dreht, A feuert.',
  touchHelp:
    'Berühre zum Zielen oder ziehe vom Schiff zurück wie ein Queue. Zielen bremst die Zeit. Loslassen feuert.',
  gamepadHelp: 'Der Stick dreht und bremst die Zeit. A feuert.',
  recoil: 'Der Rückstoß bewegt dich',
  burning: 'Brennende Felsen sind harmlos',
  prize: '{prize} + Punkte ×{count}',
  forfeit: 'Schwacher Schuss: {prize} weg',
  hit: 'Treffer: Serie verloren',
  shield: 'Schild',
  triple: 'Dreifachschuss',
  explosive: 'Sprengschuss',
  iron: 'Eisen bricht nie',
  volatile: 'Sprengfelsen',
  pockets: 'Taschen zahlen ×3',
  saucers: 'Triff Ufos mit Felsen',
  boulders: 'Brocken',
  firestorm: 'Feuersturm',
  lastStand: 'Letztes Gefecht',
  carrier: 'Träger {count}',
  carriers: 'Zerstörte Träger: {count}',
  shotStreak: 'Serie: {count}',
  chain: 'Kette aus {count}. Punkte: {score}.',
  over: 'Spiel vorbei',
  turn: 'Drehen',
  fire: 'Feuer',
};
