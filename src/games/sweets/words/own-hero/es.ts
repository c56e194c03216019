import type { Classic, Orders } from './en.js';

export const classic: Classic = {
  'sweet-tooth': 'Antojos',
  tagline: 'Alinea tres delicias. Calma un gran apetito.',
  story:
    'Alguien ha trabajado todo el día sin probar bocado y solo tiene un breve descanso. Intercambia piezas vecinas y alinea tres para servirlas. Cuatro dan rayas, una L o una T un envoltorio, y cinco una estrella de azúcar.',
  won: '¡Barriga llena, corazón contento!',
  mood0: 'Todavía con sueño y hambre.',
  mood1: 'Con algo menos de hambre.',
  mood2: 'Vuelve a sonreír.',
  mood3: 'Casi sin hambre.',
  mood4: 'Feliz y sin hambre.',
};

export const orders: Orders = {
  tagline: 'Sirve los pedidos. Combate el pringue.',
  story: 'Alinea lo pedido, que se ilumina. Cada pedido da tiempo, y con 20 ganas.',
  over: '¡Se durmió! Pedidos restantes: {count}',
  plaque: 'Pringue',
  plaqueHelp:
    'Otra línea reduce el multiplicador a la mitad y deja pringue, que quita tiempo. Una línea a su lado lo limpia.',
  scrub: '¡Alinea junto al pringue!',
  toothbrush: 'Cepillo',
  brushHelp: '{sweet}: nunca hace daño y da un cepillo. Mueve el cepillo para limpiar una fila.',
  toothache: '¡Ataque de pringue!',
  toothacheHelp: 'Toda línea limpia el pringue a su lado.',
};
