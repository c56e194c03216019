import { type KitRules, readRules, RULES_OF_CLASS } from '../../core/kit-rules.js';
import { checkElement } from './element-checks.js';
import { findEndlessLoop } from './endless-loops.js';
import { Findings } from './findings.js';
import { playFirst, type Reference } from './first-play.js';
import { loadCopy, scriptOf } from './fresh-copy.js';
import type { GameClass } from './game-files.js';
import { playsOf } from './plays.js';
import { checkOtherCopy, checkReplays } from './replay-checks.js';
import { TestFrame } from './test-frame.js';
import { LoadTimeout, nextTask } from './waiting.js';
import { Watch } from './watch.js';
import { watchedRules } from './watched-rules.js';

const rulesOf = (game: object): KitRules => readRules(Reflect.get(game, RULES_OF_CLASS));

/** Checks a fresh copy of the game where one can be had, and else the page's own. */
export async function runChecks(pagesGame: CustomElementConstructor, maxTicks: number): Promise<void> {
  const pagesRules = rulesOf(pagesGame);
  const { tag } = pagesRules;
  const script = scriptOf(pagesRules);
  const findings = new Findings();
  const endless = script && (await findEndlessLoop(script, pagesRules, maxTicks));
  if (endless) findings.add('endless', endless);
  // Every other check would meet the same loop.
  await findings.throwIfAny(tag);

  const frame = await TestFrame.open();
  const pagesWatch = new Watch(window, findings);
  const framesWatch = new Watch(frame.window, findings);
  try {
    const copy = script && (await loadCopy(frame.window, script, tag, framesWatch));
    const [game, watch] = copy ? [copy, framesWatch] : [pagesGame, pagesWatch];
    const rules = watchedRules(rulesOf(game), watch);
    const references: Reference[] = [];
    for (const play of playsOf(rules, maxTicks)) {
      watch.attempt(() => {
        const reference = playFirst(rules, watch, play);
        references.push(reference);
        checkReplays(rules, watch, reference);
        if (copy)
          pagesWatch.attempt(() => checkOtherCopy(watchedRules(pagesRules, pagesWatch), watch, reference));
      });
      await nextTask();
    }
    await checkElement(frame, game as unknown as GameClass, rules, watch, references);
  } catch (error) {
    if (!(error instanceof LoadTimeout)) throw error;
    findings.add('timeout', {
      cause: error.message,
      cure: 'See that the test’s server has it, and answers.',
    });
  } finally {
    framesWatch.dispose();
    pagesWatch.dispose();
    frame.close();
  }
  await findings.throwIfAny(tag);
}
