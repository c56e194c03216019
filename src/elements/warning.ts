// What a page's author is told of attributes that were ignored. It loads only on a page that has one.
import type { Host } from '../contract/host.js';
import { unusedOptions } from '../core/modes.js';
import { describeAllowed, type SettingSpec } from '../core/read-value.js';
import { attributeName } from '../dom/attribute-name.js';

const warned = new WeakMap<Element, Set<string>>();

export function warnOfValue(tag: string, attribute: string, written: unknown, spec: SettingSpec): void {
  console.warn(`<${tag}> ignores ${attribute}="${String(written)}": it must be ${describeAllowed(spec)}.`);
}

/** Warns once of each option that the element's mode has no use for. */
export function follow({ element, tag, modes: { table }, setting }: Host): void {
  const mode = String(element.mode);
  const said = warned.get(element) ?? new Set();
  warned.set(element, said);
  for (const name of unusedOptions(table, mode, setting)) {
    const option = `${attributeName(name)}="${setting(name)}"`;
    const warning = table[name].outranksMode
      ? `<${tag}> plays classic, since mode="${mode}" does not allow ${option}.`
      : `<${tag}> ignores ${option}: mode="${mode}" has no use for it.`;
    if (!said.has(warning)) console.warn(warning);
    said.add(warning);
  }
}
