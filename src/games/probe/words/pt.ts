// Model-translated.
import type { Translation } from '../../../contract/words.js';
import type * as english from './en.js';

export const words: Translation<typeof english.words> = {
  title: 'Sonda Oort',
  tagline: 'Sem rumo. Sem freio. Cada segundo rende dados.',
  'grand-tour': 'Grande viagem',
  story:
    'Nos confins da nuvem de Oort, uma sonda de pesquisa perdeu a navegação, e você precisa pilotá-la. Aqui nada freia você: cada impulso e cada giro duram até serem anulados. Cada segundo rende dados, e os detritos dourados também. Um míssil custa 5 pontos e rende 10 se acertar. Um só toque em uma rocha encerra a missão.',
  credits: 'Inspirado em Haxteroids, de Miles B Huff.',
  won: 'Sinal perdido',
  over: 'Sinal perdido',
  keyboardHint: '↑ ↓ impulsionam, ← → giram, {KeyQ} {KeyE} deslizam, Espaço lança. Nada para sozinho.',
  touchHint: 'Toque de leve: nada para sozinho.',
  gamepadHint: 'O analógico impulsiona e gira, L e R deslizam, A lança.',
  touchHelp: 'Um polegar desliza e gira. O outro controla o míssil, a ré e o motor.',
  gamepadHelp:
    'Para cima é o motor, para baixo é a ré, e esquerda e direita mudam o giro. Deslize com os botões superiores ou o analógico direito, e lance com A.',
  research: 'Pesquisa',
  engine: 'Motor',
  reverse: 'Ré',
  spin: 'Mudar o giro',
  turnLeft: 'Girar à esquerda',
  turnRight: 'Girar à direita',
  slide: 'Deslizar de lado',
  slideLeft: 'Ir à esquerda',
  slideRight: 'Ir à direita',
  launch: 'Míssil',
  missileCost: 'Um míssil custa {count} pontos',
  particles: 'Partículas (baixo: pontos × 2)',
  rockCollisions: 'Colisão entre rochas (não: pontos × 4)',
  assist: 'Giro assistido',
  starDensity: 'Densidade de estrelas',
  rockTextures: 'Texturas das rochas',
  speedHack: 'Truque de desempenho',
  brightness: 'Brilho',
  turningCamera: 'Câmera giratória',
  low: 'Baixo',
  medium: 'Médio',
  high: 'Alto',
};
