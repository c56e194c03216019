// Model-translated.
import type { Translation } from '../../../../contract/words.js';
import type * as english from './en.js';

export const words: Translation<typeof english.words> = {
  title: 'Fünfte Sonne',
  tagline: 'Zwei Köpfe, ein Leib. Umringe die Dämonen.',
  eclipse: 'Finsternis',
  story:
    'Umkreise Dämonen und berühre deinen Leib. Der Ring zählt die Gefangenen im Quadrat und verbrennt. Ein Ring, die Mauer oder Rückwärtslenken weckt den anderen Kopf. Überstehe fünf Sonnen.',
  credits: 'Nach dem aztekischen Snake-Spiel von Chaebean Yang.',
  won: 'Die Sonne geht auf',
  over: 'Die Nacht bricht an',
  touchHelp: 'Wische zum Lenken.',
  gamepadHelp: 'Der Stick lenkt.',
  steer: 'Lenken',
  gold: 'Sonnen lassen den goldenen Kopf wachsen.',
  silver:
    'Monde nähren den silbernen Kopf. Friss im Wechsel für bis zu ×5. Ein Ring verbraucht das, die Mauer nimmt es.',
  demon: 'Triffst du einen Dämon oder sammeln sich 13, verlierst du ein Leben. Rote jagen dich.',
  jaguar: 'Der Jaguar beißt den schlafenden Kopf. Wecke ihn rechtzeitig. Im Ring zählt der Jaguar 3.',
  brazier: 'Umringe die Feuerschale, und die Dämonen erstarren. Sie zählen doppelt.',
  whirlwind: 'Der Wirbelwind sammelt Dämonen.',
  fish: 'Fische sind harmlose Gefangene.',
  flame: 'Feuer und Spalten kosten ein Leben.',
  prizes:
    'Umringe so viele, wie das grüne Siegel zeigt: Du gewinnst es und ein Leben. Jede Medaille bringt eine neue Haut.',
  tip: 'Friss Sonnen und Monde im Wechsel, dann umringe 4 auf einmal.',
  dawned: '{sun}: Umringe {count} auf einmal',
  jaguarSun: 'Jaguarsonne',
  windSun: 'Windsonne',
  rainSun: 'Feuerregensonne',
  waterSun: 'Wassersonne',
  quakeSun: 'Erdbebensonne',
  multiplier: 'Faktor: {count}',
  seals: 'Siegel: {count}',
  offered: 'Ring mit {count}. Punkte: {score}.',
  darkened: 'Finsternis! Umringe Dämonen.',
  eclipsed: '13 Dämonen löschen die Sonne',
  crouched: 'Jaguar!',
  sealed: 'Siegel gewonnen',
};
