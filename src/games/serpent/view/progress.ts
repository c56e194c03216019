import { clamp } from '../../../kit/motion.js';
import type { SerpentState } from '../rules/state.js';

const ENDLESS_GOAL = 200;

/** The share of the goal that has been reached. */
export const progress = ({ score, goal }: SerpentState): number => clamp(score / (goal || ENDLESS_GOAL));
