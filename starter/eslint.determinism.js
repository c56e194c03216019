// A run is a seed and a list of inputs, so rules must give the same result each time, in every
// browser and on the score server. These ESLint rules forbid what would not.
import globals from 'globals';

const CURES = {
  chance: 'It differs in each run. Use state.random, as in state.random.between(0, 1).',
  clock: 'A replay is played at any speed. Count ticks with state.tick, at 60 a second.',
  timer: 'A replay is played at any speed. Keep a number in the state, and count it down in step.',
  page: 'Rules also run on the score server. Keep this in the view, or pass it in as an option.',
  locale: 'It depends on the reader’s language. Compare with <, and format text in the view.',
  wave: 'Its last digits differ between browsers. Use sin and cos from arcade-elements/kit.',
  angle: 'Its last digits differ between browsers. Keep the angle in the state, or use a vector.',
  length: 'Its last digits differ between browsers. Use Math.sqrt(x * x + y * y).',
  power: 'Its last digits differ between browsers. Multiply, use Math.sqrt, or write a table.',
  variable: 'It would outlive the run. Keep what changes in the state, or make this a const.',
};

const each = (names, cure) => names.split(' ').map((name) => [name, CURES[cure]]);

const HARMLESS = ['console', 'structuredClone'];
const GLOBALS = new Map([
  ...Object.keys({ ...globals.browser, ...globals.nodeBuiltin, globalThis })
    .filter((name) => !HARMLESS.includes(name))
    .map((name) => [name, CURES.page]),
  ...each('crypto', 'chance'),
  ...each('Date Temporal performance', 'clock'),
  ...each('setTimeout setInterval setImmediate requestAnimationFrame queueMicrotask', 'timer'),
  ...each('Intl', 'locale'),
]);

const MATH = [
  ...each('random', 'chance'),
  ...each('sin cos tan', 'wave'),
  ...each('asin acos atan atan2', 'angle'),
  ...each('hypot', 'length'),
  ...each('pow cbrt exp expm1 log log2 log10 log1p sinh cosh tanh asinh acosh atanh', 'power'),
];
const METHODS = each('localeCompare toLocaleString toLocaleLowerCase toLocaleUpperCase', 'locale');

export const determinism = {
  'no-restricted-globals': ['error', ...[...GLOBALS].map(([name, message]) => ({ name, message }))],
  'no-restricted-properties': [
    'error',
    ...MATH.map(([property, message]) => ({ object: 'Math', property, message })),
    ...METHODS.map(([property, message]) => ({ property, message })),
  ],
  'no-restricted-syntax': [
    'error',
    {
      selector: ':matches([operator="**"], [operator="**="])',
      message: `Unexpected **. ${CURES.power}`,
    },
    {
      selector: ':matches(Program, ExportNamedDeclaration) > VariableDeclaration[kind!="const"]',
      message: `Unexpected variable outside a function. ${CURES.variable}`,
    },
  ],
};
