import { ALL_RULES } from '../catalogue.js';
import type { Host } from '../contract/host.js';
import type { HookHost, RunnerHook } from '../contract/runner-hook.js';
import { Lifecycle } from '../core/lifecycle.js';
import { botPlay, playback, runOf } from '../core/playback.js';
import { decodeReplay } from '../core/replay.js';
import type { Result } from '../core/rules.js';
import { Run } from '../core/run.js';
import { resolveSeed } from '../core/seed.js';
import { playReplay } from '../rules/verify.js';
import { HeadlessCabinet } from './headless-cabinet.js';
import { checkAnswer, type MockAnswer, MockServer } from './mock-server.js';
import { rulesOfElement } from './rules-of-element.js';

/** A replay to play. Or else the bot plays, with the element's seed and options, until the run ends or a limit is met. */
export type PlayRunSettings = ({ replay: string } | { untilScore?: number; maxTicks?: number }) & {
  /** Plays as if a score server gave these answers, so that `game-submit` or `game-error` fires too. */
  server?: MockAnswer;
};

/** An element of the first release has no lifecycle, so it is told each state of one that is made here. */
function withLifecycle(host: HookHost): Host {
  return {
    ...host,
    lifecycle: host.lifecycle ?? new Lifecycle((state) => host.change(state), host.element.state),
  };
}

/** The run, and what plays its next tick. */
function prepare({ tag, setting, element }: HookHost, settings: PlayRunSettings): [Run, () => void] {
  const rules = rulesOfElement(element, tag);
  if ('replay' in settings) {
    // With ours, so that a replay of one of them is a mismatch, as it is for `verify`.
    const known = [rules, ...ALL_RULES];
    playReplay(settings.replay, { game: tag }, known);
    const recording = decodeReplay(settings.replay, known);
    const run = runOf(recording);
    return [run, playback(run, recording)];
  }
  const { untilScore = Infinity, maxTicks = Infinity } = settings;
  if (!(untilScore >= 0 && maxTicks >= 0))
    throw new RangeError('untilScore and maxTicks must be numbers, 0 or more.');
  // An element of an earlier release has no value for a newer option, and may throw if it is asked for one.
  const names = Object.keys(rules.options).filter((name) => name in element);
  const options = Object.fromEntries(names.map((name) => [name, setting(name)]));
  const run = new Run(rules, resolveSeed(setting('seed') as string | null), options);
  const playTick = botPlay(run);
  const { state } = run;
  return [run, () => (state.score >= untilScore || state.tick + 1 > maxTicks ? run.stop() : playTick())];
}

/**
 * Plays a whole run on a game element at once, and fires the events that a person's would. It needs no frames, WebGL
 * or focus, stores nothing and contacts no server. Rejects with a `ReplayError` for a bad replay.
 */
export async function playRun(element: Element, settings: PlayRunSettings = {}): Promise<Result> {
  const hook = (element as unknown as Record<symbol, RunnerHook | undefined> | null)?.[
    Symbol.for('arcade-elements')
  ];
  if (!hook)
    throw new TypeError(
      `playRun needs a game element whose tag is defined, not ${element?.localName ? `<${element.localName}>` : String(element)}.`,
    );
  if (!element.isConnected) throw new TypeError('playRun needs the element to be in the page.');
  const answer = settings.server;
  if (answer !== undefined) checkAnswer(answer);
  const install = hook.bind(element);
  const cabinet = await new Promise<HeadlessCabinet>((resolve) =>
    install((hookHost) => {
      const host = withLifecycle(hookHost);
      const [run, step] = prepare(hookHost, settings);
      const server = answer && new MockServer(host, run, answer);
      const made = new HeadlessCabinet(host, run, step, () => install(() => undefined), server);
      resolve(made);
      return made;
    }),
  );
  return cabinet.play();
}
