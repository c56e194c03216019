// Model-translated.
import type { PosterWords } from './en.js';

export const words: PosterWords = {
  play: 'Jugar',
  watch: 'Ver partida',
  challenge: 'Aceptar el reto',
  loading: 'Cargando…',
  retry: 'Reintentar',
  loadFailed: 'No se pudo cargar el juego.',
  highScores: 'Récords',
  settings: 'Ajustes',
  help: 'Ayuda',
  classic: 'Clásico',
};
