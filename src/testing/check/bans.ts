// What a game's own code may not use, and what takes its place.

const PLAYING = ['create', 'step'] as const;
const RULES = [...PLAYING, 'bot', 'status', 'snapshot'] as const;
const VIEW = ['scenes', 'sceneFor', 'banner', 'needsHint', 'pointing', 'sounds'] as const;
const ALL = [...RULES, ...VIEW, 'loading'] as const;

/** The part of a game that is running. `loading` is its script's top level. */
export type Role = (typeof ALL)[number];

export interface Ban {
  /** Paths from the window. Those that a browser lacks are passed over. */
  names: readonly string[];
  roles: readonly Role[];
  /** Ends the sentence "… uses Math.random, which". */
  harm: string;
  cure: string;
  /** It can make two runs differ here and now. */
  varies?: boolean;
  /** It would outlast the check, so it is not carried out. */
  isWithheld?: boolean;
  /** Lets a use pass by its first argument. */
  allows?(first: unknown): boolean;
}

const within = (owner: string, names: string): string[] => names.split(' ').map((name) => owner + name);
const isInline = (address: unknown): boolean => /^(data|blob):/.test(String(address));

const inexact = (names: string, cure: string): Ban => ({
  names: within('Math.', names),
  roles: PLAYING,
  harm: 'differs between browsers in its last digits, so a server would refuse honest runs',
  cure,
});

export const INEXACT = [
  inexact('sin cos', 'Import sin and cos from arcade-elements/kit, which are the same everywhere.'),
  inexact('tan', 'Use sin(angle) / cos(angle), with the sin and cos of arcade-elements/kit.'),
  inexact('hypot', 'Use Math.sqrt(x * x + y * y), which is exact.'),
  inexact('pow', 'Multiply instead, as in x * x or in a loop. The ** operator is no safer.'),
  inexact(
    'asin acos atan atan2',
    'Keep the angle in the state, or keep a direction as x and y divided by Math.sqrt(x * x + y * y). Scenes may use any Math.',
  ),
  inexact(
    'sinh cosh tanh asinh acosh atanh exp expm1 log log2 log10 log1p cbrt',
    'Use + - * / and Math.sqrt, or a table of written numbers. For growth or decay, multiply by a constant in each tick.',
  ),
];

const OF_RULES: Ban[] = [
  ...INEXACT,
  {
    names: ['Math.random', 'crypto.getRandomValues', 'crypto.randomUUID'],
    roles: RULES,
    harm: 'gives other numbers each time, so no run could be played again',
    cure: 'Take chance from state.random, as in state.random.between(0, 1). In create and in a bot, use the random that they are given.',
    varies: true,
  },
  {
    names: ['Date.now', 'Date', 'performance.now', 'performance.timeOrigin', 'Temporal.Now'],
    roles: RULES,
    harm: 'reads the clock, and a replay is played at another time and speed',
    cure: 'Count time with state.tick, which goes up 60 times a second.',
    varies: true,
  },
  {
    names: [
      ...within(
        'Intl.',
        'Collator DateTimeFormat ListFormat NumberFormat PluralRules RelativeTimeFormat Segmenter',
      ),
      ...within('String.prototype.', 'localeCompare toLocaleLowerCase toLocaleUpperCase'),
      'Number.prototype.toLocaleString',
    ],
    roles: PLAYING,
    harm: 'depends on the player’s language and browser',
    cure: 'Compare texts with < and >, keep numbers as numbers, and leave their wording to the scenes.',
  },
  {
    names: [
      ...within(
        'document.',
        'body documentElement hidden createElement getElementById querySelector querySelectorAll',
      ),
      ...within('', 'innerWidth innerHeight devicePixelRatio screen navigator matchMedia getComputedStyle'),
    ],
    roles: RULES,
    harm: 'belongs to the page, and the score server has no page',
    cure: 'Let the rules read only their state, options and input. The field has one size in its own units on every screen.',
  },
  {
    names: within('', 'setTimeout setInterval requestAnimationFrame requestIdleCallback queueMicrotask'),
    roles: RULES,
    harm: 'runs code between ticks, where no replay records it',
    cure: 'Keep a countdown in the state, and lower it in each step.',
    isWithheld: true,
  },
];

const HANDLERS =
  'onkeydown onkeyup onclick onmousedown onmousemove onpointerdown onpointermove onresize onblur';

const OF_MANNERS: Ban[] = [
  {
    names: within('', 'setTimeout setInterval requestAnimationFrame requestIdleCallback'),
    harm: 'goes on in a pause, and after the game is removed',
    cure: 'Use k.wait, k.loop or k.onUpdate inside a scene. They stop when the game does.',
  },
  {
    names: [
      ...['', 'document.', 'document.body.'].flatMap((owner) =>
        within(owner, `addEventListener ${HANDLERS}`),
      ),
      ...within('', 'ResizeObserver IntersectionObserver MutationObserver'),
    ],
    harm: 'listens to the whole page, even after the game is removed',
    cure: 'Give defineGame controls or pointing for input. Scenes are declared again after a resize, so they need not listen for one.',
  },
  {
    names: [...within('', 'AudioContext Audio speechSynthesis'), 'HTMLMediaElement.prototype.play'],
    harm: 'makes sound that neither mute nor pause can stop',
    cure: 'Push a cue in the rules, and give defineGame sounds or music.',
  },
  {
    names: [...within('', 'localStorage sessionStorage indexedDB caches'), 'document.cookie'],
    harm: 'keeps data in the browser even where the page has set storage="off"',
    cure: 'Leave storing to the element. A scene finds the player’s best score in run.best.',
  },
  {
    names: [
      ...within('', 'fetch XMLHttpRequest WebSocket EventSource Worker'),
      'navigator.sendBeacon',
      'HTMLImageElement.prototype.src',
    ],
    harm: 'makes a request that the page did not ask for',
    cure: 'Import the file, and give it to defineGame in images or sounds. Scores are sent by the element’s server attribute.',
    allows: isInline,
  },
  {
    names: ['document.adoptedStyleSheets', 'CSSStyleSheet.prototype.insertRule'],
    harm: 'restyles the page around the game',
    cure: 'Give defineGame a theme, and draw all else in a scene.',
  },
  {
    names: ['HTMLCanvasElement.prototype.getContext'],
    harm: 'opens a WebGL context of its own, of which a page has only a few',
    cure: 'Draw with the k that scenes is given. It opens on Play, and is freed with the element.',
    allows: (kind: unknown) => !String(kind).includes('webgl'),
  },
].map((ban) => ({ ...ban, roles: ALL, isWithheld: true }));

/** Where two have a name and a role, the first applies. */
export const BANS = [...OF_RULES, ...OF_MANNERS];
