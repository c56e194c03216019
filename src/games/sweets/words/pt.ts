// Model-translated.
import type { Translation } from '../../../contract/words.js';
import type * as english from './en.js';

export const tableWords = {
  title: 'Sweetly',
  'sweet-tooth': 'Gulosa',
  credits: 'Inspirado em Sweetly, de Siya Ng.',
  won: 'Sweetly brilha!',
  touchHelp: 'Deslize um doce até o vizinho, ou toque em um e depois no outro.',
  gamepadHelp: 'Mova com o direcional ou um analógico. Pegue um doce com A e empurre até o vizinho. B solta.',
  moveCursor: 'Mover o cursor',
  board: 'Tabuleiro',
  emptyCell: 'Vazia',
  rainbowCake: 'Bolo arco-íris',
  vanillaCupcake: 'Cupcake de baunilha',
  iceCream: 'Sorvete',
  chocolateCake: 'Bolo de chocolate',
  strawberryParfait: 'Taça de morango',
  sugarStar: 'Estrela de açúcar',
  stripedRow: '{sweet}, com listras horizontais',
  stripedColumn: '{sweet}, com listras verticais',
  wrapped: '{sweet}, com embrulho',
  secondsLeft: 'Segundos restantes: {count}',
  movesLeft: 'Jogadas restantes: {count}',
  matched: 'Doces combinados: {count}. Pontos ganhos: {points}.',
  refused: 'Não formou linha. Os doces voltam.',
  hintRight: 'Dica: troque o doce da linha {row}, coluna {col} com o da direita.',
  hintDown: 'Dica: troque o doce da linha {row}, coluna {col} com o de baixo.',
};

export const words: Translation<typeof english.words> = {
  ...tableWords,
  tagline: 'Combine três doces. Alimente um dente cansado.',
  story:
    'Sweetly trabalhou tanto tempo sem doces que ficou amarela. Alimente-a na sua única e curta pausa: troque doces vizinhos para formar linhas de três. Quatro dão um listrado; um L ou T, um embrulhado; e cinco, uma estrela de açúcar.',
  over: 'A {count} da meta',
  keyboardHint: 'Troque dois vizinhos para alinhar três. Clique, arraste ou use as setas e Espaço.',
  touchHint: 'Deslize um doce para alinhar três',
  gamepadHint: 'Pegue um doce com A e empurre.',
  pickSweet: 'Pegar um doce',
  shuffled: 'Não havia mais jogadas, então o tabuleiro foi embaralhado.',
  mood0: 'Sweetly ainda está amarela e abatida.',
  mood1: 'Sweetly está um pouco menos cansada.',
  mood2: 'Sweetly voltou a sorrir.',
  mood3: 'Sweetly está quase branca.',
  mood4: 'Sweetly está brilhante e forte.',
};
