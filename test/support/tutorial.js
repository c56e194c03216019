import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';

const SECTIONS = readFileSync('docs/kit.md', 'utf8').split(/^## /m);

/** The lines of a hunk as they are before it, or after it. */
const without = (sign, hunk) =>
  hunk
    .split(/^/m)
    .filter((line) => !line.startsWith(sign))
    .map((line) => line.slice(1))
    .join('');

function applyDiff(folder, diff) {
  for (const [, name, hunk] of diff.matchAll(/^@@ ([\w./]+).* @@\n((?:[ +-].*\n)+)/gm)) {
    const file = path.join(folder, name);
    const parts = readFileSync(file, 'utf8').split(without('+', hunk));
    assert.equal(parts.length, 2, `${name} must have this just once:\n${without('+', hunk)}`);
    writeFileSync(file, parts.join(without('-', hunk)));
  }
}

/** Does to a project what these sections of the tutorial say: each diff, and each listing that opens with its file's name. */
export function followTutorial(folder, ...headings) {
  for (const heading of headings) {
    const section = SECTIONS.find((text) => text.startsWith(`${heading}\n`));
    for (const [, language, code] of section.matchAll(/^```(\w+)\n([^]*?)^```$/gm)) {
      const [, name] = /^(?:\/\/|<!--) (src\/[\w.]+)/.exec(code) ?? [];
      if (language === 'diff') applyDiff(folder, code);
      else if (name) writeFileSync(path.join(folder, name), code);
    }
  }
}
