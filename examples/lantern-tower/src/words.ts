// The kit has its own words, such as Play and Pause, in all of its languages. These are the game's.
export const words = {
  tagline: 'Stack it true. Light the night.',
  story:
    'Drop each storey squarely on the last. What overhangs is lost, and a storey that is half off topples. ' +
    'Perfect drops in a row score more and win back width. The crane tires after four crossings. ' +
    'In Midnight, light twelve storeys before the bell.',
  midnight: 'Midnight',
  drop: 'Drop',
  keyboardHint: '{Space} drops the storey.',
  touchHint: 'Tap anywhere to drop the storey.',
  gamepadHint: 'A drops the storey.',
  storeys: 'Storeys {count}',
  spares: 'Spares {count}',
  toLight: 'To light {count}',
  seconds: 'Time {count}',
  perfect: 'Perfect',
  goal: 'Light {count} storeys',
  won: 'The tower is alight!',
  over: 'The bell has rung',
};

/** Model-translated. */
const de: Record<keyof typeof words | 'title', string> = {
  title: 'Laternenturm',
  tagline: 'Staple genau. Erhelle die Nacht.',
  story:
    'Setze jede Etage genau auf die vorige. Was übersteht, bricht ab, und was halb daneben liegt, stürzt. ' +
    'Perfekte Würfe in Folge bringen mehr Punkte und neue Breite. Nach vier Überflügen ermüdet der Kranich. ' +
    'Bei „Mitternacht“ müssen zwölf Etagen leuchten, bevor die Glocke schlägt.',
  midnight: 'Mitternacht',
  drop: 'Absetzen',
  keyboardHint: '{Space} setzt die Etage ab.',
  touchHint: 'Tippe, um die Etage abzusetzen.',
  gamepadHint: 'A setzt die Etage ab.',
  storeys: 'Etagen {count}',
  spares: 'Ersatz {count}',
  toLight: 'Dunkel {count}',
  seconds: 'Zeit {count}',
  perfect: 'Perfekt',
  goal: 'Erleuchte {count} Etagen',
  won: 'Der Turm leuchtet!',
  over: 'Die Glocke hat geschlagen',
};

export const translations = { de };

export const midnight = {
  words: { tagline: 'Light twelve storeys before the bell.' },
  translations: { de: { tagline: 'Zwölf Etagen, bevor die Glocke schlägt.' } },
};
