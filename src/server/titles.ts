import { findGame } from '../catalogue.js';

export const titleOf = (tag: string): string => findGame(tag)?.title ?? tag;
