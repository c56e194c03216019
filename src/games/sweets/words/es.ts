// Model-translated.
import type { Translation } from '../../../contract/words.js';
import type * as english from './en.js';

export const tableWords = {
  title: 'Sweetly',
  'sweet-tooth': 'Golosa',
  credits: 'Basado en Sweetly, de Siya Ng.',
  won: '¡Sweetly reluce!',
  touchHelp: 'Desliza un dulce hacia su vecino, o toca uno y luego el otro.',
  gamepadHelp:
    'Muévete con la cruceta o un stick. Elige un dulce con A y empújalo hacia su vecino. B lo suelta.',
  moveCursor: 'Mover el cursor',
  board: 'Tablero',
  emptyCell: 'Vacía',
  rainbowCake: 'Pastel arcoíris',
  vanillaCupcake: 'Cupcake de vainilla',
  iceCream: 'Helado',
  chocolateCake: 'Pastel de chocolate',
  strawberryParfait: 'Copa de fresa',
  sugarStar: 'Estrella de azúcar',
  stripedRow: '{sweet}, con rayas horizontales',
  stripedColumn: '{sweet}, con rayas verticales',
  wrapped: '{sweet}, con envoltorio',
  secondsLeft: 'Segundos restantes: {count}',
  movesLeft: 'Jugadas restantes: {count}',
  matched: 'Dulces combinados: {count}. Puntos ganados: {points}.',
  refused: 'No hay línea. Los dulces vuelven a su sitio.',
  hintRight: 'Pista: intercambia el dulce de la fila {row}, columna {col} con el de su derecha.',
  hintDown: 'Pista: intercambia el dulce de la fila {row}, columna {col} con el de abajo.',
};

export const words: Translation<typeof english.words> = {
  ...tableWords,
  tagline: 'Junta tres dulces. Alimenta a una muela cansada.',
  story:
    'Sweetly lleva tanto tiempo trabajando sin dulces que se ha puesto amarilla. Aliméntala en su único y breve descanso: intercambia dulces vecinos para formar líneas de tres. Cuatro dan uno rayado; una L o una T, uno envuelto; y cinco, una estrella de azúcar.',
  over: 'A {count} de la meta',
  keyboardHint: 'Intercambia dos vecinos para alinear tres. Haz clic, arrastra o usa las flechas y Espacio.',
  touchHint: 'Desliza un dulce para alinear tres',
  gamepadHint: 'Elige un dulce con A y empújalo.',
  pickSweet: 'Elegir un dulce',
  shuffled: 'No quedaban jugadas, así que se mezcla el tablero.',
  mood0: 'Sweetly sigue amarilla y decaída.',
  mood1: 'Sweetly está algo menos cansada.',
  mood2: 'Sweetly vuelve a sonreír.',
  mood3: 'Sweetly está casi blanca.',
  mood4: 'Sweetly está reluciente y fuerte.',
};
