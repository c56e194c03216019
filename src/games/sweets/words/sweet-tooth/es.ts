// Model-translated.
import type { Translation } from '../../../../contract/words.js';
import { tableWords } from '../es.js';
import type * as english from './en.js';

export const words: Translation<typeof english.words> = {
  ...tableWords,
  tagline: 'Calma sus antojos. Combate el sarro.',
  story: 'Alinea lo que pide Sweetly, que se ilumina. Cada pedido da tiempo, y con 20 ganas.',
  plaqueHelp:
    'Otra línea reduce el multiplicador a la mitad y deja sarro, que quita tiempo. Una línea a su lado lo limpia.',
  streakHelp:
    'Un pedido sin fallos suma 1 al multiplicador, o 2 antes de agotarse la barra dorada. Tres dan un subidón.',
  rushHelp: 'Toda línea es segura y explota.',
  brushHelp: '{sweet}: nunca hace daño y da un cepillo. Mueve el cepillo para limpiar una fila.',
  cakeHelp: 'Baja la tarta al fondo para ganar tiempo.',
  specialsHelp: '4 o 5 dan un especial. Intercambia dos especiales.',
  over: '¡Dormida! Pedidos restantes: {count}',
  pickSweet: 'Elegir un dulce, que una flecha mueve',
  plaque: 'Sarro',
  toothbrush: 'Cepillo',
  birthdayCake: 'Tarta de cumpleaños',
  ordered: '{sweet}, pedido',
  order: 'Pedido: {list}.',
  nextOrder: 'Luego: {list}.',
  eager: 'Movimientos para ser rápido: {count}.',
  filled: 'Pedidos: {count}. Multiplicador: {streak}.',
  stained: '¡No lo pidió!',
  chomped: '¡Tarta comida!',
  rush: '¡Subidón!',
  quick: '¡Rápido!',
  scrub: '¡Alinea junto al sarro!',
  tip: '¡Alinea lo que brilla!',
  turned: '{sweet}: fila {row}, columna {col}.',
  toothache: '¡Dolor de muelas!',
  toothacheHelp: 'Toda línea limpia el sarro a su lado.',
  wall: 'Pared',
};
