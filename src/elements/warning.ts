import { describeAllowed, type SettingSpec } from '../core/read-value.js';

/** Tells a page's author of a value that was ignored. It loads only on a page that has one. */
export function warnOfValue(tag: string, attribute: string, written: unknown, spec: SettingSpec): void {
  console.warn(`<${tag}> ignores ${attribute}="${String(written)}": it must be ${describeAllowed(spec)}.`);
}
