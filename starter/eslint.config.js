import js from '@eslint/js';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { determinism } from './eslint.determinism.js';

export default [
  { ignores: ['dist'] },
  js.configs.recommended,
  ...typescript.configs.recommended,
  {
    languageOptions: {
      globals: { ...globals.browser, ...globals.node, ...globals.mocha },
      parserOptions: { tsconfigRootDir: import.meta.dirname },
    },
  },
  { files: ['src/rules.{js,ts}', 'src/rules/**/*.{js,ts}'], rules: determinism },
];
