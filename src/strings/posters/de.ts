// Model-translated.
import type { PosterWords } from './en.js';

export const words: PosterWords = {
  play: 'Spielen',
  watch: 'Replay ansehen',
  challenge: 'Duell annehmen',
  loading: 'Lädt…',
  retry: 'Erneut versuchen',
  loadFailed: 'Das Spiel konnte nicht geladen werden.',
  highScores: 'Rekorde',
  settings: 'Optionen',
  help: 'Hilfe',
  classic: 'Klassisch',
};
