// Model-translated.
import type { Translation } from '../../../../contract/words.js';
import type * as english from './en.js';

export const words: Translation<typeof english.words> = {
  title: 'Fünfte Sonne',
  tagline: 'Zwei Köpfe, ein Leib. Umringe die Dämonen.',
  eclipse: 'Finsternis',
  story:
    'Umkreise die Dämonen und berühre deinen Leib, um den Ring zu schließen. Er zählt die Gefangenen im Quadrat. Überstehe fünf Sonnen.',
  credits: 'Nach dem aztekischen Mythos der fünf Sonnen.',
  won: 'Die Sonne geht auf',
  over: 'Die Nacht bricht an',
  touchHelp: 'Wische zum Lenken. Rückwärts weckt den anderen Kopf.',
  gamepadHelp: 'Der Stick lenkt. Rückwärts weckt den anderen Kopf.',
  steer: 'Lenken. Rückwärts weckt den anderen Kopf.',
  gold: 'Der Sonnenkopf frisst sie und wächst.',
  silver: 'Der Mondkopf frisst sie. Im Wechsel bis ×5. Die Mauer setzt das zurück.',
  demon: 'Kostet ein Leben. 13 auf einmal auch.',
  jaguar: 'Wecke den Kopf, den er jagt. Zählt 3.',
  brazier: 'Umringt lässt es die Dämonen erstarren. Sie zählen doppelt.',
  whirlwind: 'Sammelt die Dämonen.',
  fish: 'Harmlose Gefangene.',
  flame: 'Feuer und Stacheln kosten ein Leben.',
  prizes:
    'Ein Ring so groß wie die Zahl am Himmel bringt ein Siegel und ein Leben. Jede Medaille bringt eine neue Haut.',
  windSun: 'Windsonne',
  rainSun: 'Feuerregensonne',
  waterSun: 'Wassersonne',
  quakeSun: 'Erdbebensonne',
  multiplier: 'Faktor: {count}',
  seals: 'Siegel: {count}',
  offered: 'Ring mit {count}. Punkte: {score}.',
  darkened: 'Finsternis! Umringe Dämonen.',
  crouched: 'Jaguar!',
  sealed: 'Siegel gewonnen',
};
