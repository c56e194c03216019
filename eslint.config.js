import js from '@eslint/js';
import { configs as lit } from 'eslint-plugin-lit';
import { configs as wc } from 'eslint-plugin-wc';
import globals from 'globals';
import typescript from 'typescript-eslint';

const INEXACT =
  'sin cos tan asin acos atan atan2 sinh cosh tanh asinh acosh atanh exp expm1 log log2 log10 log1p hypot pow cbrt';
const message = 'It differs between engines or between runs, so replays would too.';
const ARRAY_FROM = {
  object: 'Array',
  property: 'from',
  message: 'Prototype and MooTools replace it. Use `times`, or spread the list.',
};

export default [
  { ignores: ['dist', 'site', '.cache'] },
  js.configs.recommended,
  {
    files: ['**/*.js'],
    languageOptions: { globals: { ...globals.node, ...globals.browser, ...globals.mocha } },
  },
  ...[...typescript.configs.strict, lit['flat/recommended'], wc['flat/recommended']].map((config) => ({
    ...config,
    files: ['**/*.ts'],
  })),
  {
    files: ['**/*.ts'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    files: ['src/**'],
    ignores: ['src/server/**'],
    rules: { 'no-restricted-properties': ['error', ARRAY_FROM] },
  },
  {
    files: ['src/core/**', 'src/rules/**', 'src/kit/define-rules.ts', 'src/games/*/rules/**'],
    rules: {
      'no-restricted-globals': ['error', { name: 'Date', message }],
      'no-restricted-properties': [
        'error',
        ARRAY_FROM,
        ...`${INEXACT} random`.split(' ').map((property) => ({ object: 'Math', property, message })),
      ],
      'no-restricted-syntax': ['error', { selector: ':matches([operator="**"], [operator="**="])', message }],
    },
  },
];
