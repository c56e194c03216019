// Runs in a worker, which can be stopped where the page's own thread could not.
import { readRules, RULES_OF_CLASS } from '../../core/kit-rules.js';
import { Run } from '../../core/run.js';
import { BANS, type Role } from './bans.js';
import { playerOf, playsOf } from './plays.js';
import { DUD, setTrap } from './traps.js';

/** What is about to be called. */
export type Progress = [role: Role, play: number, tick: number];

/** Gives the script just enough of a page to define its element, and none of a worker's ways out. */
async function loadClass(script: string): Promise<object | undefined> {
  let gameClass: object | undefined;
  for (const { names } of BANS.filter(({ isWithheld }) => isWithheld))
    for (const name of names) setTrap(globalThis, name, () => true);
  Object.assign(globalThis, {
    window: globalThis,
    document: DUD,
    console: DUD,
    HTMLElement: Object,
    customElements: {
      get: () => undefined,
      define: (_tag: string, defined: object) => (gameClass = defined),
    },
  });
  await import(/* @vite-ignore */ /* webpackIgnore: true */ script);
  return gameClass;
}

async function rehearse(script: string, maxTicks: number, tell: (progress: Progress) => void): Promise<void> {
  const rules = readRules(Reflect.get((await loadClass(script)) ?? {}, RULES_OF_CLASS));
  for (const [at, play] of playsOf(rules, maxTicks).entries()) {
    const call = <Result>(role: Role, tick: number, code: () => Result): Result => {
      tell([role, at, tick]);
      return code();
    };
    try {
      const run = call('create', 0, () => new Run(rules, play.seed, play.options));
      const decide = call('bot', 0, () => playerOf(rules, play, run.state));
      for (let tick = 1; tick <= play.maxTicks && !run.ended; tick++) {
        const input = play.player === 'bot' ? call('bot', tick - 1, decide) : decide();
        call('step', tick, () => run.step(input));
      }
    } catch {
      // The page's own run of it will report that.
    }
  }
}

/** One object, so that no bundler drops the part that only the worker uses. */
export const understudy = { url: import.meta.url, rehearse };
