/** Texts by key. A name in braces is replaced by a value, and {KeyW}, {ArrowUp} or {Space} by the player's key for that. */
export type Words = Readonly<Record<string, string | undefined>>;

/** Gives the text for a key, with `values` put in for the names in braces. */
export type Say = (key: string, values?: Record<string, string | number>) => string;

/** The words that the cabinet asks of every game. A game adds its own to them. */
export interface GameWords extends Words {
  story?: string;
  credits?: string;
  won?: string;
  over?: string;
  keyboardHint?: string;
  touchHint?: string;
  gamepadHint?: string;
  touchHelp?: string;
  gamepadHelp?: string;
}

/** A game's words in another language. One that lacks a word, or has one too many, doesn't compile. */
export type Translation<English> = Record<keyof English | 'title' | 'tagline', string>;

/** Besides the poster's: the words of a run, and with those, the words of the ending, help, settings and tables. */
export type WordGroup = 'run' | 'menus';
