// Model-translated.
import type { Translation } from '../../../../contract/words.js';
import type * as english from './en.js';

export const words: Translation<typeof english.words> = {
  title: 'Bomba Abaixo',
  freefall: 'Queda livre',
  tagline: 'Pise em bombas. Nunca pouse.',
  story:
    'Caia sobre uma bomba para lançá-la para baixo e desça pela cratera até a próxima. Cada pisão aumenta a sequência, que multiplica as gemas; o chão a encerra. Um mergulho amplia a explosão e quebra bombas de aço, mas não erre. Espinhos, bombas que queimam até o fim e o triturador custam um coração. Chegue ao núcleo.',
  won: 'Você chegou ao núcleo!',
  over: 'Fim da descida',
  burnout: 'Explosão a {depth}\u00a0m',
  grinder: 'Trituração a {depth}\u00a0m',
  spout: 'Queimadura a {depth}\u00a0m',
  spikes: 'Espetada a {depth}\u00a0m',
  touchHelp: 'Arraste para os lados para guiar. Toque ou deslize para pular ou mergulhar.',
  gamepadHelp: 'O analógico guia. A pula ou mergulha.',
  roll: 'Guiar',
  jump: 'Pular ou mergulhar',
  dive: 'Mergulhe!',
  metres: '{depth} m',
  blast: 'Mais alcance',
  magnet: 'Ímã',
  heart: 'Coração',
  bounce: 'Quique duplo',
  boots: 'Pise em espinhos',
  rope: 'Salva meia sequência',
  greed: 'Ouro ×2, −1 coração',
  slam: 'Mergulho vale 2',
  brake: 'Triturador lento',
  fan: 'Mais cachos',
  credits: 'Inspirado em 8Bomb, de Kaylee (Kethku).',
  clay: 'Argila',
  stone: 'Pedra',
  ice: 'Gelo',
  crystal: 'Cristal',
  magma: 'Rocha ígnea',
};
