import type { Logger } from 'pino';
import { gameUnavailable } from '../games/boards.js';
import type { KitGame } from '../games/games.js';
import { RulesProcess } from '../games/process.js';
import { Refusal } from '../refusal.js';
import type { Sender } from './fair-queue.js';
import { Crash, type Engine, type Verdict } from './turn.js';
import { Verifier, type VerifierSettings } from './verifier.js';

/** How long a turn may last while other runs wait on it. */
const SHARED_TURN_LIMIT_MS = 1000;
/** Passing this one is the run's end, so it allows for a machine that is very busy. */
const LONE_TURN_LIMIT_MS = 5000;

type Log = Pick<Logger, 'error'>;

/** Starts a process when it is needed, and another after a crash. */
function engineFor({ rules, module }: KitGame, dist: URL, limitMs: number, log: Log): Engine {
  let running: RulesProcess | undefined;

  async function start(): Promise<RulesProcess> {
    const started = (running = new RulesProcess(dist));
    const loaded = await started.load(module).catch(({ cause }: Crash) => ({ refusal: cause }));
    if (!('refusal' in loaded)) return started;
    // It may only have been stopped while it loaded.
    if (running === started)
      log.error({ game: rules.tag, cause: loaded.refusal }, `the rules of <${rules.tag}> no longer load`);
    throw gameUnavailable(rules.tag);
  }

  async function stop(): Promise<void> {
    const stopping = running?.stop();
    running = undefined;
    await stopping;
  }

  return {
    stop,
    async play(turn) {
      try {
        return await (running ?? (await start())).play(turn, limitMs);
      } catch (error) {
        await stop();
        throw error;
      }
    },
  };
}

/**
 * Plays one kit game's replays, in processes that no other game shares. When one crashes, each run that it held is
 * played again alone, and only a run that fails there too is blamed.
 */
export class KitVerifier {
  readonly #shared: Verifier;
  readonly #lone: Verifier;
  readonly #timeoutMs: number;

  constructor(game: KitGame, dist: URL, settings: VerifierSettings, log: Log) {
    const engine = (limitMs: number): Engine =>
      engineFor(game, dist, Math.min(limitMs, settings.timeoutMs), log);
    this.#shared = new Verifier(() => engine(SHARED_TURN_LIMIT_MS), settings);
    this.#lone = new Verifier(() => engine(LONE_TURN_LIMIT_MS), settings, { keepsRunsApart: true });
    this.#timeoutMs = settings.timeoutMs;
  }

  /** As a `Verifier` does, but running out of time is a verdict: such rules would be as slow the next time. */
  async judge(replay: string, sender: Sender, signal?: AbortSignal): Promise<Verdict> {
    try {
      return await this.#shared.judge(replay, sender, signal).catch((error: unknown) => {
        if (error instanceof Crash) return this.#lone.judge(replay, sender, signal);
        throw error;
      });
    } catch (error) {
      if (error instanceof Crash) return error.cause;
      if (error instanceof Refusal && error.code === 'verify-timeout')
        return { fault: `took over ${this.#timeoutMs / 1000} s` };
      throw error;
    }
  }

  async close(): Promise<void> {
    await Promise.all([this.#shared.close(), this.#lone.close()]);
  }
}
