import workerpool from 'workerpool';
import { takeTurn } from './verifying/take-turn.js';

workerpool.worker({ play: takeTurn });
