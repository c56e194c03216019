/** A list of `count` things. `Array.from` would do, but Prototype and MooTools replace it with one that ignores `make`. */
export function times<Item>(count: number, make: (at: number) => Item): Item[] {
  const items: Item[] = [];
  for (let at = 0; at < count; at++) items.push(make(at));
  return items;
}
