// How a host's picture is finished as a bomb, in both modes.
import type { Finish } from '../../../../contract/own-art.js';

/** It has the pale edge of our own bombs. */
export const COLD: Finish = { rim: 0xfff0d0 };
/** The edge changes too, since the picture may be red already. */
export const HOT: Finish = { rim: 0xff4a3a, wash: 0xff4a3a };
