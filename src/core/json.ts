/** Plain data as JSON. It passes over `toJSON`, with which Prototype 1.6 makes every array and string a quoted text. */
export function plainJson(data: unknown): string {
  return JSON.stringify(data, function (this: Record<string, unknown>, key) {
    return this[key];
  });
}
