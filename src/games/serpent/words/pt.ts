// Model-translated.
import type { Translation } from '../../../contract/words.js';
import type * as english from './en.js';

export const words: Translation<typeof english.words> = {
  title: 'Quinto Sol',
  tagline: 'Junte oferendas. Guie com a cabeça ou a cauda.',
  eclipse: 'Eclipse',
  story:
    'Quatro sóis se apagaram. Quetzalcóatl, a serpente emplumada, junta oferendas para nascer como o quinto: corações valem 5, joias 10 e sóis 15. A obsidiana e o seu próprio corpo custam uma vida. O muro acaba com tudo.',
  credits: 'Inspirado no jogo da cobrinha asteca de Chaebean Yang.',
  won: 'Nasce o quinto sol',
  over: 'A noite cai',
  crashed: 'O muro acaba com tudo',
  backward: 'Para voltar, guie com a cauda',
  keyboardHint: 'As setas guiam a cabeça. {KeyW} {KeyA} {KeyS} {KeyD} guiam a cauda.',
  touchHint: 'Deslize para virar',
  gamepadHint: 'O analógico esquerdo guia a cabeça; o direito, a cauda.',
  touchHelp: 'Deslize em qualquer parte do pátio para virar. “Inverter” põe a outra ponta na frente.',
  gamepadHelp:
    'O analógico esquerdo guia a cabeça e o direito, a cauda. Ou guie com o direcional e inverta com A.',
  steerHead: 'Guiar a cabeça',
  steerTail: 'Guiar a cauda',
  swapEnds: 'Inverter',
};
