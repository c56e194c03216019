import { kindOf } from './state-record.js';

/** Says what keeps a value from being a fresh copy that JSON could hold, as in "snapshot.seen is a Set". */
export function faultOfData(
  value: unknown,
  path: string,
  stateObjects: ReadonlySet<object>,
  owners: readonly object[] = [],
): string | undefined {
  if (typeof value === 'number') return Number.isFinite(value) ? undefined : `${path} is ${value}`;
  if (['function', 'symbol', 'bigint'].includes(typeof value)) return `${path} is a ${typeof value}`;
  if (typeof value !== 'object' || !value) return undefined;
  if (owners.includes(value)) return `${path} leads back to itself`;
  const isList = Array.isArray(value);
  const prototype: unknown = Object.getPrototypeOf(value);
  if (!isList && prototype && Object.getPrototypeOf(prototype))
    return `${path} is ${kindOf(value) === 'Object' ? 'an instance of a class' : `of the type ${kindOf(value)}`}`;
  if (stateObjects.has(value)) return `${path} is the state’s own object, which a page could then change`;
  for (const [key, item] of Object.entries(value)) {
    const fault = faultOfData(item, isList ? `${path}[${key}]` : `${path}.${key}`, stateObjects, [
      ...owners,
      value,
    ]);
    if (fault) return fault;
  }
  return undefined;
}

/** As `faultOfData`, for the figures of a status. */
export function faultOfFigures(status: unknown): string | undefined {
  if (kindOf(status) !== 'Object') return 'it is not an object';
  const [name] = Object.entries(status as object).find(([, figure]) => !Number.isFinite(figure ?? 0)) ?? [];
  return name && `status.${name} is not a finite number`;
}
