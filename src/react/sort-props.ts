import { EVENT_TYPES } from '../core/event-types.js';
import type { SettingSpec } from '../core/read-value.js';
import { attributeName } from '../dom/attribute-name.js';
import { ON_OR_OFF, type SettingTable } from '../elements/settings.js';

type Values = Record<string, unknown>;

export interface SortedProps {
  /** What React renders: the settings as text, and all that any element takes. */
  attributes: Values;
  /** The same text, by property name. */
  settings: Values;
  /** By the type of their event. */
  handlers: Record<string, ((event: Event) => void) | null | undefined>;
}

/** React leaves `false` out of markup, so a switch is turned off with a word. */
function asText(spec: SettingSpec, value: unknown): string | undefined {
  if (value === null || value === undefined) return undefined;
  if (typeof value !== 'boolean') return String(value);
  const isSwitch = typeof spec.default === 'boolean' || spec === ON_OR_OFF;
  if (!isSwitch) return undefined;
  return value ? '' : 'off';
}

/** The bare tag's spellings count too, since TypeScript lets any name with a hyphen through. */
export function sortProps(table: SettingTable, props: Values): SortedProps {
  const sorted: SortedProps = { attributes: {}, settings: {}, handlers: {} };
  for (const [name, value] of Object.entries(props)) {
    const hyphenated = attributeName(name);
    const type = EVENT_TYPES.find((each) => hyphenated === `on-${each}` || name === `on${each}`);
    const setting = Object.keys(table).find((each) => attributeName(each) === hyphenated);
    if (type) sorted.handlers[type] = value as SortedProps['handlers'][string];
    else if (setting)
      sorted.attributes[hyphenated] = sorted.settings[setting] = asText(table[setting], value);
    else sorted.attributes[name] = value;
  }
  return sorted;
}
