// Model-translated.
import type { Translation } from '../../../../contract/words.js';
import type * as english from './en.js';

export const words: Translation<typeof english.words> = {
  title: 'Quinto Sol',
  tagline: 'Dos cabezas, un cuerpo. Rodea a los demonios.',
  eclipse: 'Eclipse',
  story:
    'Rodea demonios y toca tu cuerpo. El anillo vale los cautivos al cuadrado y arde. Un anillo, el muro o girar hacia atrás despierta la otra cabeza. Sobrevive a cinco soles.',
  credits: 'Según el mito azteca de los cinco soles.',
  won: 'Nace el quinto sol',
  over: 'Cae la noche',
  touchHelp: 'Desliza para girar.',
  gamepadHelp: 'Gira con la palanca.',
  steer: 'Girar',
  gold: 'Los soles hacen crecer la cabeza dorada.',
  silver: 'Las lunas alimentan la plateada. Alterna para llegar a ×5. Un anillo lo gasta y el muro lo quita.',
  demon: 'Si tocas un demonio o se juntan 13, pierdes una vida. Los rojos te persiguen.',
  jaguar: 'El jaguar muerde la cabeza dormida. Despiértala a tiempo. En un anillo, el jaguar vale 3.',
  brazier: 'Rodea el brasero para congelar a los demonios. Valen el doble.',
  whirlwind: 'El remolino reúne a los demonios.',
  fish: 'Los peces son cautivos inofensivos.',
  flame: 'El fuego y las grietas cuestan una vida.',
  prizes: 'Rodea tantos como indica el sello verde para ganarlo, y una vida. Cada medalla da una piel nueva.',
  tip: 'Alterna soles y lunas para crecer, y rodea 4 a la vez.',
  dawned: '{sun}: rodea {count} a la vez',
  jaguarSun: 'Sol de Jaguar',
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
