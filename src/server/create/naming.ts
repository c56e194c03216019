import path from 'node:path';
import { faultOfTag, KIT_VERSION } from '../../core/kit-rules.js';
import { modeName } from '../../core/modes.js';
import { defineRules } from '../../kit/define-rules.js';
import { rulesWith } from '../../rules/games.js';

export interface Names {
  tag: string;
  title: string;
}

/** `StarCatcher`, `star_catcher` and `Stär Catcher` all give `star-catcher`. */
const hyphenated = (name: string): string =>
  name
    .normalize('NFKD')
    .replace(/(?<=[a-z])\p{M}+/giu, '')
    .replace(/([a-z\d])([A-Z])/g, '$1-$2')
    .toLowerCase()
    .split(/[\s_.-]+/)
    .filter(Boolean)
    .join('-');

/** A game is named after its folder. Throws if that gives no tag, or one that is taken. */
export function namesFor(folder: string): Names {
  const name = path.basename(folder);
  const words = hyphenated(name);
  if (!/^[a-z][a-z\d-]*$/.test(words))
    throw new Error(
      `"${name}" can't name a game, since a tag starts with a letter and has only a to z, digits and hyphens. Try a name such as "star-catcher".`,
    );
  const names = { tag: words.includes('-') ? words : `${words}-game`, title: modeName(words) };
  const fault = faultOfTag(names.tag);
  if (fault) throw new Error(fault);
  rulesWith([
    { ...defineRules({ tag: names.tag, create: () => ({}), step() {} }), ...names, kit: KIT_VERSION },
  ]);
  return names;
}
