// To install from a git URL, npm runs `prepare` twice in one throwaway clone: as it installs our packages, and as it packs.
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { runOrExit } from './set-up.js';

const JUST_BUILT = '.cache/built-for-packing';
/** npm sets it for the first of the two. Should it ever stop, both will build. */
const isThrowawayClone = '_PACOTE_NO_PREPARE_' in process.env;

if (existsSync(JUST_BUILT)) {
  rmSync(JUST_BUILT);
} else {
  runOrExit(process.execPath, ['scripts/build.js', '--no-site']);
  if (isThrowawayClone) {
    mkdirSync('.cache', { recursive: true });
    writeFileSync(JUST_BUILT, '');
  }
}
