import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { leftOutNames, patched, PATCHES, withoutNames } from '../../build/kaboom/plugin.js';

const source = readFileSync('node_modules/kaboom/src/kaboom.ts', 'utf8');

describe('our changes to Kaboom', () => {
  it('each give a reason of manners or speed', () => {
    const hunks = PATCHES.flatMap((file) => file.hunks);
    assert.ok(hunks.length > 0);
    for (const { lines } of hunks)
      assert.ok(
        lines.some((line) => /^\+\s*\/\/ (MANNERS|SPEED): /.test(line)),
        lines.join('\n'),
      );
  });

  it('fail the build where they don’t fit', () => {
    assert.throws(
      () => patched('kaboom.ts', source.replace('antialias: true', 'antialias: 1')),
      /does not fit/,
    );
    assert.throws(() => withoutNames(source, ['onKeyPressed']), /"onKeyPressed", which Kaboom does not have/);
  });

  it('leave nothing that reaches for the app or the audio that are gone', () => {
    const result = withoutNames(patched('kaboom.ts', source), leftOutNames());
    const members = result.slice(result.indexOf('const ctx: KaboomCtx'), result.indexOf('if (gopt.plugins)'));
    assert.deepEqual(members.match(/\b(app|audio)\.\w+/g), ['app.time', 'app.canvas']);
  });
});
