// Model-translated.
import type { PosterWords } from './en.js';

export const words: PosterWords = {
  play: 'Jogar',
  watch: 'Ver replay',
  challenge: 'Aceitar o desafio',
  loading: 'Carregando…',
  retry: 'Tentar de novo',
  loadFailed: 'Não foi possível carregar o jogo.',
  highScores: 'Recordes',
  settings: 'Ajustes',
  help: 'Ajuda',
  classic: 'Clássico',
};
