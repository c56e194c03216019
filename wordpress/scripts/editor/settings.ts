// A block stores plain texts under the names that the shortcode takes.

export const GAME_BLOCK = 'arcade-elements/game';
export const SCORES_BLOCK = 'arcade-elements/scores';

export interface BlockAttributes {
  version?: number;
  settings?: Record<string, string>;
}

export interface Settings {
  /** Empty where nothing is set. */
  get(name: string): string;
  /** An empty text unsets. */
  set(changes: Record<string, string>): void;
  names: string[];
}

/** WordPress strips whatever looks like a tag from an Author's attributes, and some versions trip on a backslash. */
const withEntities = (text: string): string =>
  text.replace(/[&<>\\]/g, (character) => `&#${character.charCodeAt(0)};`);

export const newAttributes = (settings: Record<string, string>): BlockAttributes => ({
  version: arcadeElementsEditor.blockVersion,
  settings,
});

export function settingsOf({ attributes, setAttributes }: wp.EditProps<BlockAttributes>): Settings {
  const stored = attributes.settings ?? {};
  return {
    names: Object.keys(stored),
    get: (name) => wp.htmlEntities.decodeEntities(String(stored[name] ?? '')),
    set(changes) {
      const changed = Object.entries(changes).map(([name, text]) => [name, withEntities(text)] as const);
      const all = Object.entries({ ...stored, ...Object.fromEntries(changed) });
      setAttributes({
        version: attributes.version ?? arcadeElementsEditor.blockVersion,
        settings: Object.fromEntries(all.filter(([, text]) => text !== '')),
      });
    },
  };
}
