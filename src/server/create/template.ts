import { type Files, readFiles } from './folder.js';
import type { Names } from './naming.js';

/** The template is itself a game, with this tag and title. */
const OWN_NAMES = /hop-game|\bHop\b/g;

/** npm leaves every `.gitignore` out of a package. */
const realName = (name: string): string => (name === 'gitignore' ? '.gitignore' : name);

/** The files of the template in `folder`, which are all text, for a game with these names. */
export function filledTemplate(folder: string, { tag, title }: Names): Files {
  const filled = (text: string): string => text.replace(OWN_NAMES, (own) => (own === 'Hop' ? title : tag));
  return new Map(
    [...readFiles(folder, ['.'])].map(([name, text]) => [realName(name), Buffer.from(filled(String(text)))]),
  );
}
