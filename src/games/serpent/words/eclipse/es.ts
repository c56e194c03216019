// Model-translated.
import type { Translation } from '../../../../contract/words.js';
import type * as english from './en.js';

export const words: Translation<typeof english.words> = {
  title: 'Quinto Sol',
  tagline: 'Dos cabezas, un cuerpo. Rodea a los demonios.',
  eclipse: 'Eclipse',
  story:
    'Rodea a los demonios y toca tu cuerpo para cerrar el anillo. Vale los cautivos al cuadrado. Sobrevive a cinco soles.',
  credits: 'Según el mito azteca de los cinco soles.',
  won: 'Nace el quinto sol',
  over: 'Cae la noche',
  touchHelp: 'Desliza para girar. Hacia atrás despierta la otra cabeza.',
  gamepadHelp: 'La palanca gira. Hacia atrás despierta la otra cabeza.',
  steer: 'Girar. Hacia atrás despierta la otra cabeza.',
  gold: 'La cabeza de sol los come y crece.',
  silver: 'La cabeza de luna las come. Alterna para llegar a ×5. El muro lo reinicia.',
  demon: 'Cuesta una vida. 13 a la vez, también.',
  jaguar: 'Despierta la cabeza que acecha. Vale 3.',
  brazier: 'Rodéalo para congelar a los demonios. Valen el doble.',
  whirlwind: 'Reúne a los demonios.',
  fish: 'Cautivos inofensivos.',
  flame: 'El fuego y los pinchos cuestan una vida.',
  prizes:
    'Un anillo tan grande como el número del cielo da un sello y una vida. Cada medalla da una piel nueva.',
  windSun: 'Sol de Viento',
  rainSun: 'Sol de Lluvia de Fuego',
  waterSun: 'Sol de Agua',
  quakeSun: 'Sol de Terremotos',
  multiplier: 'Multiplicador: {count}',
  seals: 'Sellos: {count}',
  offered: 'Anillo de {count}. Puntos: {score}.',
  darkened: '¡Eclipse! Rodea demonios.',
  crouched: '¡Jaguar!',
  sealed: 'Sello ganado',
};
