import { createElement, version } from 'react';
import { renderToString } from 'react-dom/server';
import { Components } from './components-app.tsx';
import { app } from './react-app.tsx';

const warnings = [];
console.error = (...parts) => warnings.push(parts.join(' '));
const components = renderToString(createElement(Components));
console.log(JSON.stringify({ version, components, warnings: [...warnings], bare: renderToString(app) }));
