import { allows, describeOption, type OptionSpec, type OptionValue } from './options.js';

export type SettingSpec = OptionSpec | { readonly default: null; readonly maxLength: number };

// Editors curl the quotes round a value, and the browser then takes them for part of it.
// With the flag `s`, WP Rocket's minifier would take these quotes for the start of a string.
const UNWRAPPED = /[^\s\u200b"'‘’“”„«»″]([^]*[^\s\u200b"'‘’“”„«»″])?/;
/** No option has a value this long, and normalising a long text can take minutes. */
const MAX_WORD_LENGTH = 100;
// "1.000" is left out on purpose: it is one to some people and a thousand to others.
const WHOLE_NUMBER = /^\+?(\d+|\d{1,3}(?:[, ]\d{3})+)(?:[.,]00?)?$/;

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
  const text = UNWRAPPED.exec(String(written))?.[0] ?? '';
  if ('maxLength' in spec) return [...text].length > spec.maxLength ? undefined : text || null;
  if (text.length > MAX_WORD_LENGTH) return undefined;
  const value = meaningOf(spec, attribute, text.normalize('NFKC').toLowerCase());
  return allows(spec, value) ? value : undefined;
}

export function describeAllowed(spec: SettingSpec): string {
  return 'maxLength' in spec ? `up to ${spec.maxLength} characters` : describeOption(spec);
}
