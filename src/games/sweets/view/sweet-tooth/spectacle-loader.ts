import type * as Spectacle from './spectacle.js';

/** All that a run can be played without. It is fetched at a person's first move, for the help, and at once in a demo or a replay. */
export let spectacle: typeof Spectacle | undefined;
let request: Promise<void> | undefined;

/** After a failure the game goes on plainer, and the next call tries again. */
export function fetchSpectacle(): Promise<void> {
  return (request ??= import('./spectacle.js').then(
    (file) => void (spectacle = file),
    () => (request = undefined),
  ));
}
