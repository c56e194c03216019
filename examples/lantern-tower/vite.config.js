import { arcadeGame } from 'arcade-elements/vite';

export default { plugins: [arcadeGame()], server: { host: '127.0.0.1' } };
