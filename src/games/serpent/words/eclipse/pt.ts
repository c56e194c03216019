// Model-translated.
import type { Translation } from '../../../../contract/words.js';
import type * as english from './en.js';

export const words: Translation<typeof english.words> = {
  title: 'Quinto Sol',
  tagline: 'Duas cabeças, um corpo. Cerque os demônios.',
  eclipse: 'Eclipse',
  story:
    'Cerque os demônios e toque seu corpo para fechar o anel. Ele vale os cativos ao quadrado. Sobreviva a cinco sóis.',
  credits: 'Inspirado no mito asteca dos cinco sóis.',
  won: 'Nasce o quinto sol',
  over: 'A noite cai',
  touchHelp: 'Deslize para virar. Para trás acorda a outra cabeça.',
  gamepadHelp: 'O analógico vira. Para trás acorda a outra cabeça.',
  steer: 'Virar. Para trás acorda a outra cabeça.',
  gold: 'A cabeça de sol os come e cresce.',
  silver: 'A cabeça de lua as come. Alterne para chegar a ×5. O muro zera isso.',
  demon: 'Custa uma vida. 13 de uma vez também.',
  jaguar: 'Acorde a cabeça que ela persegue. Vale 3.',
  brazier: 'Cerque-o para congelar os demônios. Eles valem o dobro.',
  whirlwind: 'Reúne os demônios.',
  fish: 'Cativos inofensivos.',
  flame: 'Fogo e espinhos custam uma vida.',
  prizes: 'Um anel do tamanho do número no céu dá um selo e uma vida. Cada medalha dá uma nova pele.',
  windSun: 'Sol de Vento',
  rainSun: 'Sol de Chuva de Fogo',
  waterSun: 'Sol de Água',
  quakeSun: 'Sol de Terremotos',
  multiplier: 'Multiplicador: {count}',
  seals: 'Selos: {count}',
  offered: 'Anel de {count}. Pontos: {score}.',
  darkened: 'Eclipse! Cerque demônios.',
  crouched: 'Onça!',
  sealed: 'Selo ganho',
};
