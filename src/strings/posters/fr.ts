// Model-translated.
import type { poster } from './en.js';

export const words: typeof poster = {
  play: 'Jouer',
  watch: 'Voir le replay',
  challenge: 'Relever le défi',
  loading: 'Chargement…',
  retry: 'Réessayer',
  loadFailed: 'Impossible de charger le jeu.',
  highScores: 'Records',
  settings: 'Réglages',
  help: 'Aide',
};
