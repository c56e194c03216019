import { allows, describeOption, type OptionSpec, type OptionValue } from './options.js';

export type SettingSpec = OptionSpec | { readonly default: null; readonly maxLength: number };

// Editors curl the quotes round a value, and the browser then takes them for part of it.
const WRAPPING = /^[\s\u200b"'‘’“”„«»″]|[\s\u200b"'‘’“”„«»″]$/g;
// "1.000" is left out on purpose: it is one to some people and a thousand to others.
const WHOLE_NUMBER = /^\+?(\d+|\d{1,3}(?:[, ]\d{3})+)(?:[.,]00?)?$/;

function unwrap(text: string): string {
  let outer;
  do {
    outer = text;
    text = outer.replace(WRAPPING, '');
  } while (text !== outer);
  return text;
}

function readSwitch(word: string): boolean | undefined {
  if (['true', 'on', 'yes', '1'].includes(word)) return true;
  if (['false', 'off', 'no', '0'].includes(word)) return false;
  return undefined;
}

/** What a word stands for in an option of this kind, whether or not the option allows that. */
function meaningOf(spec: OptionSpec, attribute: string, word: string): unknown {
  if (typeof spec.default === 'boolean') {
    // As in HTML, `muted` and `muted="muted"` are both on.
    return word === '' || word === attribute ? true : readSwitch(word);
  }
  if (word === '') return spec.default;
  if ('min' in spec) return Number(WHOLE_NUMBER.exec(word)?.[1].replace(/\D/g, ''));
  const isOn = readSwitch(word);
  if (isOn === undefined) return word;
  return isOn ? 'on' : 'off';
}

/** Reads a value as people and editors write it. Returns undefined for one that `spec` doesn't allow. */
export function readValue(spec: SettingSpec, attribute: string, written: unknown): OptionValue | undefined {
  const text = unwrap(String(written));
  if ('maxLength' in spec) return [...text].length > spec.maxLength ? undefined : text || null;
  const value = meaningOf(spec, attribute, text.normalize('NFKC').toLowerCase());
  return allows(spec, value) ? value : undefined;
}

export function describeAllowed(spec: SettingSpec): string {
  return 'maxLength' in spec ? `up to ${spec.maxLength} characters` : describeOption(spec);
}
