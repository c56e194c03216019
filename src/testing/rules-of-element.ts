import { findGame } from '../catalogue.js';
import { readRules, RULES_OF_CLASS } from '../core/kit-rules.js';
import type { Rules } from '../core/rules.js';

/** A kit game's class carries its rules. Ours don't, since those load only on Play. */
export function rulesOfElement({ constructor }: Element, tag: string): Rules {
  if (RULES_OF_CLASS in constructor) return readRules(constructor[RULES_OF_CLASS]);
  const rules = findGame(tag)?.rules;
  if (!rules) throw new TypeError(`This release of arcade-elements/testing does not know <${tag}>.`);
  return rules;
}
