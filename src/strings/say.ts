import type { Say } from '../contract/words.js';

/** `chosen` gives the host's or the language's text, and `standing` a value that any text may use. */
export function sayFrom(
  chosen: (key: string) => string | undefined,
  english: Record<string, string | undefined>,
  standing?: (name: string) => string | undefined,
): Say {
  return (key, values = {}) =>
    String(chosen(key) ?? english[key] ?? key).replace(/{(\w+)}/g, (whole, name: string) =>
      String(values[name] ?? standing?.(name) ?? whole),
    );
}
