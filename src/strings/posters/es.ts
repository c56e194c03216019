// Model-translated.
import type { poster } from './en.js';

export const words: typeof poster = {
  play: 'Jugar',
  watch: 'Ver partida',
  challenge: 'Aceptar el reto',
  loading: 'Cargando…',
  retry: 'Reintentar',
  loadFailed: 'No se pudo cargar el juego.',
  highScores: 'Récords',
  settings: 'Ajustes',
  help: 'Ayuda',
};
