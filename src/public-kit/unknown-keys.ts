/** A misspelt key would otherwise be a feature that silently does nothing. */
export function refuseUnknownKeys(owner: string, given: unknown, known: readonly string[]): void {
  if (typeof given !== 'object' || !given) throw new TypeError(`${owner} takes an object.`);
  const unknown = Object.keys(given).find((key) => !known.includes(key));
  if (unknown) throw new TypeError(`${owner} has no "${unknown}". It takes ${known.join(', ')}.`);
}
