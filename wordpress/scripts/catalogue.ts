// What the build tells the plug-in's PHP about the elements, and the PHP tells the editor.

interface Described {
  label: string;
  help: string;
}

export interface AttributeSpec extends Described {
  kind: 'number' | 'choice' | 'switch' | 'text' | 'modes' | 'board';
  /** As an attribute's text, which is empty for none. */
  default: string;
  min?: number;
  max?: number;
  maxLength?: number;
  choices?: readonly string[];
  /** By choice. */
  choiceLabels?: Record<string, string>;
  pattern?: string;
  /** A board decides it. */
  isRule?: boolean;
  /** One of this game's own options. */
  isOption?: boolean;
  usedIn?: readonly string[];
  outranksMode?: boolean;
}

export interface ThemeSpec extends Described {
  kind: 'colour' | 'font' | 'length';
}

export interface PictureSpec extends Described {
  /** How long its longer side should be. */
  pixels: number;
  takesEmoji: boolean;
}

/** Every table is by the name that the shortcode takes. */
export interface TagSpec {
  tag: string;
  title: string;
  help: string;
  attributes: Record<string, AttributeSpec>;
  theme: Record<string, ThemeSpec>;
  pictures: Record<string, PictureSpec>;
  rewards: Record<string, Described>;
  /** Each mode's standard board. */
  boards: Record<string, string>;
}
