import { readdirSync } from 'node:fs';
import path from 'node:path';
import vue from '@vitejs/plugin-vue';

const isReact18 = process.env.REACT === '18';
const pages = isReact18 ? ['components.html'] : readdirSync('.').filter((file) => file.endsWith('.html'));
const older = (name) => [name, path.resolve('react-18/node_modules', name)];

export default {
  base: './',
  logLevel: 'error',
  plugins: [vue({ template: { compilerOptions: { isCustomElement: (tag) => tag.includes('-') } } })],
  resolve: { alias: isReact18 ? Object.fromEntries(['react', 'react-dom'].map(older)) : {} },
  ssr: { noExternal: isReact18 || undefined },
  build: { minify: false, rolldownOptions: { input: pages } },
};
