// Model-translated.
import type { Translation } from '../../../contract/words.js';
import type * as english from './en.js';

export const words: Translation<typeof english.words> = {
  title: 'Quinto Sol',
  tagline: 'Reúne ofrendas. Guía con la cabeza o la cola.',
  eclipse: 'Eclipse',
  story:
    'Cuatro soles se han apagado. Quetzalcóatl, la serpiente emplumada, reúne ofrendas para alzarse como el quinto: los corazones valen 5, las gemas 10 y los soles 15. La obsidiana y tu propio cuerpo cuestan una vida. El muro acaba con todo.',
  credits: 'Basado en el juego de la serpiente azteca de Chaebean Yang.',
  won: 'Nace el quinto sol',
  over: 'Cae la noche',
  crashed: 'El muro acaba con todo',
  backward: 'Para volver, guía con la cola',
  keyboardHint: 'Las flechas guían la cabeza. {KeyW} {KeyA} {KeyS} {KeyD} guían la cola.',
  touchHint: 'Desliza para girar',
  gamepadHint: 'El stick izquierdo guía la cabeza; el derecho, la cola.',
  touchHelp: 'Desliza en cualquier parte del patio para girar. «Invertir» pone al frente el otro extremo.',
  gamepadHelp:
    'El stick izquierdo guía la cabeza y el derecho, la cola. O gira con la cruceta e invierte con A.',
  steerHead: 'Guiar la cabeza',
  steerTail: 'Guiar la cola',
  swapEnds: 'Invertir',
};
