// Model-translated.
import type { Translation } from '../../../../contract/words.js';
import type * as english from './en.js';

export const words: Translation<typeof english.words> = {
  title: 'Bomben\u00adschacht',
  freefall: 'Freier Fall',
  tagline: 'Spring auf Bomben. Lande nie.',
  story:
    'Lande auf einer Bombe, um sie hinabzustoßen, und falle durch ihren Krater auf die nächste. Jeder Tritt verlängert deine Kette, die Edelsteine vervielfacht; der Boden beendet sie. Ein Sturzflug sprengt breiter und knackt Stahlbomben, aber triff auch. Stacheln, abgebrannte Bomben und die Fräse kosten ein Herz. Erreiche den Kern.',
  won: 'Du hast den Kern erreicht!',
  over: 'Der Abstieg ist vorbei',
  burnout: 'Gesprengt bei {depth}\u00a0m',
  grinder: 'Zermahlen bei {depth}\u00a0m',
  spout: 'Versengt bei {depth}\u00a0m',
  spikes: 'Gestochen bei {depth}\u00a0m',
  touchHelp: 'Ziehe seitwärts zum Lenken. Tippe oder wische für Sprung oder Sturzflug.',
  gamepadHelp: 'Der Stick lenkt. A: Sprung oder Sturzflug.',
  roll: 'Lenken',
  jump: 'Sprung oder Sturzflug',
  dive: 'Sturzflug!',
  metres: '{depth} m',
  blast: 'Mehr Wucht',
  magnet: 'Magnet',
  heart: 'Herz',
  bounce: 'Doppelhüpfer',
  boots: 'Auf Stacheln treten',
  rope: 'Halbe Kette bleibt',
  greed: 'Gold ×2, −1 Herz',
  slam: 'Sturzflug zählt 2×',
  brake: 'Langsame Fräse',
  fan: 'Mehr Streubomben',
  credits: 'Nach 8Bomb von Kaylee (Kethku).',
  clay: 'Lehm',
  stone: 'Stein',
  ice: 'Eis',
  crystal: 'Kristall',
  magma: 'Magmafels',
};
