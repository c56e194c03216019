export { player } from './space-probe.js';
