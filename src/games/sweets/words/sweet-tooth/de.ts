// Model-translated.
import type { Translation } from '../../../../contract/words.js';
import { tableWords } from '../de.js';
import type * as english from './en.js';

export const words: Translation<typeof english.words> = {
  ...tableWords,
  tagline: 'Stille ihre Gelüste. Bekämpfe den Belag.',
  story: 'Reihe auf, was Sweetly sich wünscht: Es leuchtet. Jeder Wunsch bringt Zeit, 20 bringen den Sieg.',
  plaqueHelp:
    'Jede andere Reihe halbiert den Faktor und macht Belag, der Zeit kostet. Eine Reihe daneben entfernt ihn.',
  streakHelp:
    'Ein Wunsch ohne falsche Reihe erhöht den Faktor um 1, vor dem Ende des goldenen Balkens um 2. Drei bringen einen Zuckerrausch.',
  rushHelp: 'Jede Reihe ist sicher und explodiert.',
  brushHelp: '{sweet} ist immer sicher und bringt eine Zahnbürste. Tausche sie, um eine Zeile zu putzen.',
  cakeHelp: 'Bring die Torte nach unten, für mehr Zeit.',
  specialsHelp: '4 oder 5 ergeben ein Extra. Tausche zwei Extras.',
  over: 'Eingeschlafen! Wünsche übrig: {count}',
  pickSweet: 'Süßigkeit wählen, mit Pfeil tauschen',
  plaque: 'Belag',
  toothbrush: 'Zahnbürste',
  birthdayCake: 'Geburtstagstorte',
  ordered: '{sweet}, gewünscht',
  order: 'Wunsch: {list}.',
  nextOrder: 'Danach: {list}.',
  eager: 'Züge für schnell: {count}.',
  filled: 'Wünsche: {count}. Faktor: {streak}.',
  stained: 'Nicht gewünscht!',
  chomped: 'Torte gegessen!',
  rush: 'Zuckerrausch!',
  quick: 'Schnell!',
  scrub: 'Reihe neben Belag!',
  tip: 'Nimm, was leuchtet!',
  turned: '{sweet}: Zeile {row}, Spalte {col}.',
  toothache: 'Zahnweh!',
  toothacheHelp: 'Jede Reihe entfernt Belag daneben.',
  wall: 'Wand',
};
