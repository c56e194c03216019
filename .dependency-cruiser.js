// The layers of src/, as docs/architecture.md draws them. Imports of types and `import()` count like any other.

import { readFileSync } from 'node:fs';

const TAG_FILES = JSON.parse(readFileSync('custom-elements.json', 'utf8')).modules.map(
  ({ declarations: [{ tagName }] }) => `elements/${tagName}`,
);

/** Each may import only from itself and from those in earlier rows. */
const LAYERS = [
  ['core'],
  ['contract'],
  ['stage', 'sound', 'storage', 'strings', 'dom'],
  ['scores', 'pictures'],
  ['kit'],
  ['cabinet'],
  ['games'],
  ['catalogue'],
  ['rules', 'elements'],
  ['server', 'testing', 'embed', 'page-scripts', 'react', 'public-kit', 'vite'],
];

const inSource = (...names) => `^src/(${names.join('|')})(/|\\.ts$)`;
const inPackage = (name) => `^node_modules/${name}/`;
const forbid = (name, comment, from, to) => ({ name, comment, severity: 'error', from, to });
const VALUES = { dependencyTypesNot: ['type-only', 'type-import'] };
const AT_ONCE = { dependencyTypesNot: ['type-only', 'type-import', 'dynamic-import'] };

const layers = LAYERS.flatMap((row, at) =>
  row.map((folder) =>
    forbid(
      'layers',
      'A folder imports only from the layers above it.',
      { path: inSource(folder) },
      { path: '^src/', pathNot: inSource(folder, ...LAYERS.slice(0, at).flat()) },
    ),
  ),
);

export default {
  forbidden: [
    ...layers,
    forbid(
      'no-layer',
      'Give a new folder its place in LAYERS.',
      { path: '^src/', pathNot: inSource(...LAYERS.flat()) },
      {},
    ),
    forbid('circle', 'No file leads back to itself.', { path: '^src/' }, { circular: true }),
    forbid(
      'unresolved',
      'What can’t be found can’t be checked.',
      { path: '^src/' },
      { couldNotResolve: true },
    ),
    forbid('contract-has-code', 'The contract is types alone.', { path: inSource('contract') }, VALUES),
    forbid(
      'game-uses-another',
      'What two games need lives in the kit.',
      { path: '^src/games/([^/]+)/' },
      { path: '^src/games/', pathNot: '^src/games/$1/' },
    ),
    forbid(
      'game-skips-the-kit',
      'Our games are made with what anyone’s is.',
      { path: inSource('games') },
      { path: '^src/', pathNot: inSource('core', 'contract', 'kit', 'games', 'dom') },
    ),
    forbid(
      'rules-need-a-browser',
      'Rules also run in Node and on the server.',
      { path: '^src/(games/[^/]+/(rules/|game\\.ts)|kit/define-rules\\.ts)' },
      { pathNot: '^src/(core/|kit/define-rules\\.ts|games/[^/]+/(rules/|game\\.ts))' },
    ),
    forbid(
      'game-is-named',
      'Only the catalogue and a tag’s own file name a game.',
      { path: '^src/', pathNot: [inSource('games', 'catalogue'), inSource(...TAG_FILES)] },
      { path: inSource('games') },
    ),
    forbid(
      'loads-before-play',
      'All that an element imports at once is fetched before Play.',
      {
        path: [inSource('elements'), '^src/games/[^/]+/(game|theme)\\.ts$'],
        pathNot: inSource('elements/own-poster'),
      },
      {
        ...AT_ONCE,
        path: '^src/',
        pathNot: [
          inSource('elements', 'dom'),
          '^src/core/(lifecycle|modes|read-value)\\.ts$',
          '^src/strings/(direction|languages|posters/en)\\.ts$',
          '^src/games/[^/]+/(game|theme)\\.ts$',
        ],
      },
    ),
    forbid(
      'second-lit',
      'Code that loads later is handed the element’s Lit.',
      { path: '^src/', pathNot: [inSource('elements', 'public-kit/theme'), '^src/games/[^/]+/theme\\.ts$'] },
      { ...VALUES, path: inPackage('lit') },
    ),
    forbid(
      'second-kaboom',
      'Scenes are handed the stage’s Kaboom.',
      { path: '^src/', pathNot: '^src/stage/engine\\.ts$' },
      { ...VALUES, path: inPackage('kaboom') },
    ),
  ],
  options: {
    tsPreCompilationDeps: true,
    preserveSymlinks: true,
    doNotFollow: { path: 'node_modules' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default'] },
  },
};
