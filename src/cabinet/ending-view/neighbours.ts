import type { Preferences } from '../preferences.js';
import type { TopTen } from '../top-ten.js';

/** The other tables that hold scores, of those that the player can reach by their own settings. */
export function neighboursOf(topTen: TopTen, preferences: Preferences): TopTen[] {
  const variants = preferences.freeOptions.reduce(
    (all, { name, choices }) =>
      all.flatMap((options) => choices.map((choice) => ({ ...options, [name]: choice }))),
    [topTen.options],
  );
  return [false, true]
    .flatMap((isAssisted) => variants.map((options) => preferences.topTen(options, isAssisted)))
    .filter((other) => other.table !== topTen.table && other.entries.length);
}
