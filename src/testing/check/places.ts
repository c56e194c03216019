// Where in a game's code something happened.

export interface Place {
  url: string;
  line: number;
  column: number;
}

const FRAME = /((?:blob:)?(?:https?|file):\/\/[^\s()]+):(\d+):(\d+)\)?$/gm;
const QUOTED_EACH_WAY = 45;
const PATIENCE_MS = 5000;

/** The innermost first. The error may be another window's. */
export function placesIn(error: unknown): Place[] {
  const stack = String((error as Partial<Error> | null)?.stack);
  return [...stack.matchAll(FRAME)].map(([, url, line, column]) => ({ url, line: +line, column: +column }));
}

export const fileOf = (url: string): string => new URL(url).pathname.split('/').at(-1) ?? '';

/** With the code that stands there, since a column of a minified script says little. */
export async function describePlace({ url, line, column }: Place): Promise<string> {
  const source = await fetch(url, { signal: AbortSignal.timeout(PATIENCE_MS) })
    .then((response) => (response.ok ? response.text() : ''))
    .catch(() => '');
  const wholeLine = source.split('\n').at(line - 1);
  const code = wholeLine?.slice(Math.max(0, column - QUOTED_EACH_WAY), column + QUOTED_EACH_WAY);
  return `${fileOf(url)}:${line}:${column}${code ? `, near: ${code.trim()}` : ''}`;
}
