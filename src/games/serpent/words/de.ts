// Model-translated.
import type { Translation } from '../../../contract/words.js';
import type * as english from './en.js';

export const words: Translation<typeof english.words> = {
  title: 'Fünfte Sonne',
  tagline: 'Sammle Opfergaben. Kopf oder Schwanz voran.',
  eclipse: 'Finsternis',
  story:
    'Vier Sonnen sind erloschen. Quetzalcoatl, die gefiederte Schlange, sammelt Opfergaben, um als fünfte aufzugehen: Herzen zählen 5, Edelsteine 10 und Sonnen 15. Obsidian und dein eigener Körper kosten ein Leben. An der Mauer ist alles aus.',
  credits: 'Nach dem aztekischen Snake-Spiel von Chaebean Yang.',
  won: 'Die Sonne geht auf',
  over: 'Die Nacht bricht an',
  crashed: 'An der Mauer ist alles aus',
  backward: 'Zurück geht es mit dem Schwanz voran',
  keyboardHint: 'Pfeiltasten: Kopf voran. {KeyW} {KeyA} {KeyS} {KeyD}: Schwanz voran.',
  touchHint: 'Wische zum Lenken',
  gamepadHint: 'Linker Stick: Kopf voran. Rechter Stick: Schwanz voran.',
  touchHelp: 'Wische irgendwo im Hof, um zu lenken. Mit „Umkehren“ führt das andere Ende.',
  gamepadHelp:
    'Der linke Stick lenkt den Kopf, der rechte den Schwanz. Oder lenke mit dem Steuerkreuz und kehre mit A um.',
  steerHead: 'Kopf lenken',
  steerTail: 'Schwanz lenken',
  swapEnds: 'Umkehren',
};
