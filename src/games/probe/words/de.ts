// Model-translated.
import type { Translation } from '../../../contract/words.js';
import type * as english from './en.js';

export const words: Translation<typeof english.words> = {
  title: 'Oort-Sonde',
  tagline: 'Kein Autopilot, keine Bremse. Zeit bringt Daten.',
  'grand-tour': 'Große Reise',
  story:
    'Tief in der Oortschen Wolke hat eine Forschungssonde ihren Autopiloten verloren, und du musst sie von Hand fliegen. Hier bremst dich nichts: Jeder Schub und jede Drehung hält an, bis du gegensteuerst. Jede Sekunde bringt Daten, goldene Trümmer auch. Eine Rakete kostet 5 Punkte und bringt 10, wenn sie trifft. Berührst du einen Felsen, ist die Mission vorbei.',
  credits: 'Nach Haxteroids von Miles B Huff.',
  won: 'Signal verloren',
  over: 'Signal verloren',
  keyboardHint: '↑ ↓ Schub, ← → drehen, {KeyQ} {KeyE} seitwärts, Leertaste feuert. Nichts stoppt von selbst.',
  touchHint: 'Tippe nur kurz: Nichts stoppt von selbst.',
  gamepadHint: 'Stick: Schub und Drehung. Schultertasten: seitwärts. A feuert.',
  touchHelp: 'Ein Daumen steuert seitwärts und dreht. Der andere hat Rakete, Gegenschub und Triebwerk.',
  gamepadHelp:
    'Oben ist das Triebwerk, unten der Gegenschub, links und rechts ändern die Drehung. Schultertasten oder rechter Stick steuern seitwärts, und A feuert.',
  research: 'Forschung',
  engine: 'Triebwerk',
  reverse: 'Gegenschub',
  spin: 'Drehung ändern',
  turnLeft: 'Links drehen',
  turnRight: 'Rechts drehen',
  slide: 'Seitwärts gleiten',
  slideLeft: 'Links gleiten',
  slideRight: 'Rechts gleiten',
  launch: 'Rakete',
  missileCost: 'Eine Rakete kostet {count} Punkte',
  particles: 'Partikel (niedrig: Punkte × 2)',
  rockCollisions: 'Felskollisionen (aus: Punkte × 4)',
  assist: 'Drehhilfe',
  starDensity: 'Sternendichte',
  rockTextures: 'Felstexturen',
  speedHack: 'Leistungstrick',
  brightness: 'Helligkeit',
  turningCamera: 'Kamera dreht mit',
  low: 'Niedrig',
  medium: 'Mittel',
  high: 'Hoch',
};
