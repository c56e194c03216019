// Model-translated.
import type { PosterWords } from './en.js';

export const words: PosterWords = {
  play: 'Jouer',
  watch: 'Voir le replay',
  challenge: 'Relever le défi',
  loading: 'Chargement…',
  retry: 'Réessayer',
  loadFailed: 'Impossible de charger le jeu.',
  highScores: 'Records',
  settings: 'Réglages',
  help: 'Aide',
  classic: 'Classique',
};
