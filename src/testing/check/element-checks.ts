import { modesIn } from '../../core/modes.js';
import type { Rules } from '../../core/rules.js';
import { Booth } from './booth.js';
import { checkPersonsRun, checkRulesRespond } from './control-checks.js';
import type { Reference } from './first-play.js';
import { checkPosterFits } from './fit-checks.js';
import { filesOf, type GameClass, type GameFiles } from './game-files.js';
import { checkContrast, checkNames } from './reader-checks.js';
import { SceneChecks } from './scene-checks.js';
import type { TestFrame } from './test-frame.js';
import { inTime } from './waiting.js';
import type { Watch } from './watch.js';

async function loadFiles(game: GameClass, watch: Watch): Promise<GameFiles | undefined> {
  try {
    return await inTime('Its files', filesOf(game));
  } catch (error) {
    watch.report('files', {
      cause: `The game can’t be played: ${(error as Error).message}`,
      cure: 'Import each file, as in import hero from "./hero.svg", and give defineGame the address that this gives.',
    });
    return undefined;
  }
}

/** All the checks that need the game's element. `rules` are under `watch` already. */
export async function checkElement(
  frame: TestFrame,
  game: GameClass,
  rules: Rules,
  watch: Watch,
  references: Reference[],
): Promise<void> {
  watch.occasion = '';
  const files = await loadFiles(game, watch);
  if (!files) return;
  const booth = new Booth(frame, game, files, watch);
  try {
    checkContrast(booth);
    checkNames(booth, files);
    await checkPosterFits(booth, files);
    for (const mode of modesIn(rules.options)) {
      const isWorking = await new SceneChecks(booth).check(
        references.filter(({ play }) => play.mode === mode),
      );
      if (!isWorking) continue;
      await checkPersonsRun(booth, mode);
      watch.attempt(() => checkRulesRespond(booth, rules, mode));
    }
  } finally {
    await booth.close();
  }
}
