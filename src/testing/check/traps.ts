// Stand-ins for a window's functions and properties, which tell of each use.

/** Returns whether to withhold the use. `stackHere` makes an error in whose stack the user is at `USER_DEPTH`. */
export type OnUse = (first: unknown, stackHere: () => Error) => boolean;
export const USER_DEPTH = 4;

type Callable = (...args: unknown[]) => unknown;

/** What a withheld use gives. It takes any further use and does nothing, so the game goes on to its other faults. */
export const DUD: object = new Proxy(function () {}, {
  get: (_, name) =>
    name === Symbol.toPrimitive ? () => 0 : name === Symbol.iterator ? () => [].values() : DUD,
  set: () => true,
  apply: () => DUD,
  construct: () => DUD,
});

function descriptorOf(owner: object | null, key: string): PropertyDescriptor | undefined {
  if (!owner) return undefined;
  return Object.getOwnPropertyDescriptor(owner, key) ?? descriptorOf(Object.getPrototypeOf(owner), key);
}

/** Changes a property, which `owner` may have inherited. Returns what puts it back. */
export function override(owner: object, key: string, descriptor: PropertyDescriptor): () => void {
  const own = Object.getOwnPropertyDescriptor(owner, key);
  Reflect.defineProperty(owner, key, { ...descriptor, configurable: true });
  return () => void (own ? Reflect.defineProperty(owner, key, own) : Reflect.deleteProperty(owner, key));
}

/** Sets a trap on a path such as `Math.sin`, and returns what removes it. `alter` may change what a call gives. */
export function setTrap(
  realm: object,
  path: string,
  onUse: OnUse,
  alter = (result: unknown): unknown => result,
): () => void {
  const keys = path.split('.');
  const key = keys.pop() ?? '';
  const owner = keys.reduce<object | null>((outer, name) => outer && Reflect.get(outer, name), realm);
  const descriptor = descriptorOf(owner, key);
  if (!owner || !descriptor) return () => {};
  const stackHere = (): Error => new Error();
  const trapped = (original: Callable): Callable =>
    new Proxy(original, {
      apply: (target, self, args) =>
        onUse(args[0], stackHere) ? DUD : alter(Reflect.apply(target, self ?? realm, args)),
      construct: (target, args, newTarget) =>
        onUse(args[0], stackHere) ? DUD : (Reflect.construct(target, args, newTarget) as object),
    });
  const { value, get, set, enumerable } = descriptor as { value?: unknown; enumerable?: boolean } & Partial<
    Record<'get' | 'set', Callable>
  >;
  if (typeof value === 'function')
    return override(owner, key, { ...descriptor, value: trapped(value as Callable) });
  // Reading an image's address asks for nothing.
  const getter = key === 'src' ? get : trapped(get ?? (() => value));
  return override(owner, key, { enumerable, get: getter, set: set && trapped(set) });
}
