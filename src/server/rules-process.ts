// A process for one game's rules, since V8 ends a whole process for some ways of running out of memory.
// The rules run in a thread, which leaves this one free to watch them.
import { Worker } from 'node:worker_threads';
import { type Answer, detailOf, type RulesModule } from './games/messages.js';
import type { Fault } from './verifying/turn.js';

const MAX_HEAP_MB = 256;
/** Typed arrays lie outside the heap, and so outside its limit. */
const MAX_RESIDENT_BYTES = 512 * 2 ** 20;
const WATCH_EVERY_MS = 50;
/** Node's exit code for a module whose top-level `await` can never end. */
const UNSETTLED_AWAIT = 13;
const OUT_OF_MEMORY = { fault: 'ran out of memory' };

/** `process.exit` would wait for a thread that is inside a long call. */
const end = (): void => void process.kill(process.pid, 'SIGKILL');
const crash = (cause: Fault): void => void process.send?.({ crash: cause } satisfies Answer, end);

process.once('message', (workerData: RulesModule) => {
  const thread = new Worker(new URL(/* @vite-ignore */ 'rules-thread.js', import.meta.url), {
    workerData,
    resourceLimits: { maxOldGenerationSizeMb: MAX_HEAP_MB },
  });
  thread
    .on('message', (answer: Answer) => process.send?.(answer))
    .on('error', (error?: NodeJS.ErrnoException) =>
      crash(
        error?.code === 'ERR_WORKER_OUT_OF_MEMORY'
          ? OUT_OF_MEMORY
          : { fault: 'threw an error', detail: detailOf(error) },
      ),
    )
    .on('exit', (code) =>
      crash({ fault: code === UNSETTLED_AWAIT ? 'waited for ever' : 'called process.exit' }),
    );
  process.on('message', (turn) => thread.postMessage(turn));
});

setInterval(() => process.memoryUsage.rss() > MAX_RESIDENT_BYTES && crash(OUT_OF_MEMORY), WATCH_EVERY_MS);
process.on('disconnect', end);
// A terminal or a service manager signals every process, while the server still has runs to finish.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => {});
