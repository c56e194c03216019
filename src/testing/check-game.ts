import { RULES_OF_CLASS } from '../core/kit-rules.js';
import { MAX_TICKS } from '../core/replay.js';
import { TICKS_PER_SECOND } from '../core/rules.js';

/** Two checks at once would each take the other's doings for their game's. */
let lastCheck: Promise<unknown> | undefined;

function classOf(game: string | CustomElementConstructor): CustomElementConstructor {
  const found: unknown = typeof game === 'string' ? customElements.get(game) : game;
  if (typeof game === 'string' && !found)
    throw new TypeError(`<${game}> is not defined. Load the game’s script before you call checkGame.`);
  if (typeof found !== 'function' || !(RULES_OF_CLASS in found))
    throw new TypeError(
      'checkGame needs the tag of a game that defineGame made, or the class that it returned.',
    );
  return found as unknown as CustomElementConstructor;
}

/**
 * Checks, in a browser, that a game made with `defineGame` replays exactly, that its scenes decide nothing, and that it
 * has our manners. It takes the game's tag or class, once its script has loaded. It resolves if all is well, and else
 * rejects with one Error that gives the cause and the cure of each failure. It leaves the page as it found it.
 * `maxTicks` is the longest that one run is played, and its default is 3600, which is a minute of play.
 */
export async function checkGame(
  game: string | CustomElementConstructor,
  settings: { maxTicks?: number } = {},
): Promise<void> {
  const gameClass = classOf(game);
  const { maxTicks = 60 * TICKS_PER_SECOND, ...others } = settings;
  const [stray] = Object.keys(others);
  if (stray) throw new TypeError(`checkGame has no setting "${stray}". It takes maxTicks.`);
  if (!Number.isInteger(maxTicks) || maxTicks < 1 || maxTicks > MAX_TICKS)
    throw new RangeError(`maxTicks must be a whole number from 1 to ${MAX_TICKS}.`);
  const { runChecks } = await import('./check/run-checks.js');
  const check = (): Promise<void> => runChecks(gameClass, maxTicks);
  await (lastCheck = lastCheck?.then(check, check) ?? check());
}
