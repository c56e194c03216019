type Fields = Record<string, unknown>;
type Restore = () => void;

const PLAIN = [Object.prototype, null];

function fieldsOf(object: Fields, reach: (value: unknown) => void): Restore {
  const [names, values] = [Object.keys(object), Object.values(object)];
  values.forEach(reach);
  return () => {
    const present = Object.keys(object);
    // Rules may go through the names in their order, which only adding them afresh brings back.
    if (present.length !== names.length || present.some((name, at) => name !== names[at]))
      for (const name of present) Reflect.deleteProperty(object, name);
    // A frozen constant refuses, and has not changed.
    names.forEach((name, at) => Reflect.set(object, name, values[at]));
  };
}

/** Null for a function or an instance of a class, which may hold more than can be seen. */
function contentOf(object: object, reach: (value: unknown) => void): Restore | null {
  if (object instanceof Map) {
    const entries = [...(object as Map<unknown, unknown>)];
    entries.flat().forEach(reach);
    return () => {
      object.clear();
      for (const [key, value] of entries) object.set(key, value);
    };
  }
  if (object instanceof Set) {
    const members = [...(object as Set<unknown>)];
    members.forEach(reach);
    return () => {
      object.clear();
      for (const member of members) object.add(member);
    };
  }
  if (ArrayBuffer.isView(object)) {
    const bytes = new Uint8Array(object.buffer, object.byteOffset, object.byteLength);
    const copy = bytes.slice();
    return () => bytes.set(copy);
  }
  if (Array.isArray(object)) {
    const items: unknown[] = object.slice();
    items.forEach(reach);
    return () => {
      if (Reflect.set(object, 'length', 0)) Object.assign(object, items, { length: items.length });
    };
  }
  return PLAIN.includes(Object.getPrototypeOf(object) as object | null)
    ? fieldsOf(object as Fields, reach)
    : null;
}

/**
 * Notes what `root` and all that it leads to hold, and returns a function that puts that back, any number of times. It
 * writes into the same objects, so whatever refers to one, or compares it with a constant, stays right.
 * `opened` are instances with nothing but public fields. If it meets any other instance, or a function, it gives null.
 */
export function mementoOf(root: object, opened: readonly object[] = []): Restore | null {
  // A set's loop also visits what is added on the way, so a long chain can't overflow the stack.
  const found = new Set([root, ...opened]);
  const reach = (value: unknown): void => {
    if (Object(value) === value) found.add(value as object);
  };
  const restores: Restore[] = [];
  for (const object of found) {
    const restore = opened.includes(object) ? fieldsOf(object as Fields, reach) : contentOf(object, reach);
    if (!restore) return null;
    restores.push(restore);
  }
  return () => restores.forEach((restore) => restore());
}
