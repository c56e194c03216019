// Model-translated.
import type { Translation } from '../../../../contract/words.js';
import type * as english from './en.js';

export const words: Translation<typeof english.words> = {
  title: 'Quinto Sol',
  tagline: 'Duas cabeças, um corpo. Cerque os demônios.',
  eclipse: 'Eclipse',
  story:
    'Cerque demônios e toque seu corpo. O anel vale os cativos ao quadrado e queima. Um anel, o muro ou virar para trás acorda a outra cabeça. Sobreviva a cinco sóis.',
  credits: 'Inspirado no jogo da cobrinha asteca de Chaebean Yang.',
  won: 'Nasce o quinto sol',
  over: 'A noite cai',
  touchHelp: 'Deslize para virar.',
  gamepadHelp: 'Vire com o analógico.',
  steer: 'Virar',
  gold: 'Os sóis fazem a cabeça dourada crescer.',
  silver: 'As luas alimentam a prateada. Alterne para chegar a ×5. Um anel gasta isso, e o muro zera.',
  demon: 'Bater em um demônio, ou deixar juntar 13, custa uma vida. Os vermelhos caçam você.',
  jaguar: 'A onça morde a cabeça adormecida. Acorde-a a tempo. Em um anel, a onça vale 3.',
  brazier: 'Cerque o braseiro para congelar os demônios. Eles valem o dobro.',
  whirlwind: 'O redemoinho reúne os demônios.',
  fish: 'Os peixes são cativos inofensivos.',
  flame: 'Fogo e fendas custam uma vida.',
  prizes:
    'Cerque tantos quanto mostra o selo verde para ganhá-lo, e uma vida. Cada medalha dá uma nova pele.',
  tip: 'Alterne sóis e luas para crescer, e cerque 4 de uma vez.',
  dawned: '{sun}: cerque {count} de uma vez',
  jaguarSun: 'Sol de Onça',
  windSun: 'Sol de Vento',
  rainSun: 'Sol de Chuva de Fogo',
  waterSun: 'Sol de Água',
  quakeSun: 'Sol de Terremotos',
  multiplier: 'Multiplicador: {count}',
  seals: 'Selos: {count}',
  offered: 'Anel de {count}. Pontos: {score}.',
  darkened: 'Eclipse! Cerque demônios.',
  eclipsed: '13 demônios apagam o sol',
  crouched: 'Onça!',
  sealed: 'Selo ganho',
};
