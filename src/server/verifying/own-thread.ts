import { fileURLToPath } from 'node:url';
import workerpool from 'workerpool';
import type { Engine, TurnResult } from './turn.js';
import { tooSlow } from './verifier.js';

/** A thread may have to start first. */
const STUCK_MARGIN_MS = 5000;

/** A thread for our own games' rules. Unless it `isEager`, it starts when it is first needed. */
export function ownThread(dist: URL, timeoutMs: number, isEager: boolean): Engine {
  const pool = workerpool.pool(fileURLToPath(new URL('server/verify-worker.js', dist)), {
    workerType: 'thread',
    minWorkers: isEager ? 1 : 0,
    maxWorkers: 1,
  });
  return {
    async play(turn) {
      try {
        return (await pool.exec('play', [turn]).timeout(timeoutMs + STUCK_MARGIN_MS)) as TurnResult;
      } catch (error) {
        throw error instanceof workerpool.Promise.TimeoutError ? tooSlow() : error;
      }
    },
    stop: async () => void (await pool.terminate(true)),
  };
}
