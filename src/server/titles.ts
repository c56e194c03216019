import { findGame } from '../catalogue.js';
import { CLASSIC, titleIn } from '../core/modes.js';

export const titleOf = (tag: string, mode = CLASSIC): string => titleIn(findGame(tag)?.title ?? tag, mode);
