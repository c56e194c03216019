import type { Classic, Orders } from './en.js';

export const classic: Classic = {
  'sweet-tooth': 'Gelüste',
  tagline: 'Drei in einer Reihe. Stille einen großen Hunger.',
  story:
    'Da hat jemand den ganzen Tag ohne einen Bissen gearbeitet und nur eine kurze Pause. Tausche Nachbarn zu Dreierreihen, um sie zu servieren. Vier ergeben Streifen, ein L oder T ein Bonbonpapier und fünf einen Zuckerstern.',
  won: 'Satt und glücklich!',
  mood0: 'Noch müde und hungrig.',
  mood1: 'Etwas weniger hungrig.',
  mood2: 'Da ist wieder ein Lächeln.',
  mood3: 'Fast satt.',
  mood4: 'Satt und glücklich.',
};

export const orders: Orders = {
  tagline: 'Erfülle die Wünsche. Bekämpfe den Schleim.',
  story: 'Reihe auf, was gewünscht ist: Es leuchtet. Jeder Wunsch bringt Zeit, 20 bringen den Sieg.',
  over: 'Eingeschlafen! Wünsche übrig: {count}',
  plaque: 'Schleim',
  plaqueHelp:
    'Jede andere Reihe halbiert den Faktor und macht Schleim, der Zeit kostet. Eine Reihe daneben entfernt ihn.',
  scrub: 'Reihe neben Schleim!',
  toothbrush: 'Bürste',
  brushHelp: '{sweet} ist immer sicher und bringt eine Bürste. Tausche sie, um eine Zeile zu putzen.',
  toothache: 'Schleimalarm!',
  toothacheHelp: 'Jede Reihe entfernt Schleim daneben.',
};
