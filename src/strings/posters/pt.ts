// Model-translated.
import type { poster } from './en.js';

export const words: typeof poster = {
  play: 'Jogar',
  watch: 'Ver replay',
  challenge: 'Aceitar o desafio',
  loading: 'Carregando…',
  retry: 'Tentar de novo',
  loadFailed: 'Não foi possível carregar o jogo.',
  highScores: 'Recordes',
  settings: 'Ajustes',
  help: 'Ajuda',
};
