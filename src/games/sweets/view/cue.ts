import type { SweetsCue } from '../rules/state.js';
import type { ToothCue } from '../rules/sweet-tooth/state.js';

/** What the shared parts of the view are handed. They answer only the table's own cues. */
export type AnyCue = SweetsCue | ToothCue;
