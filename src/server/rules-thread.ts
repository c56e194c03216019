// The only place where the server runs the code of a game that was made with the kit.
import { readFile } from 'node:fs/promises';
import { pathToFileURL } from 'node:url';
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { isWhole, type KitRules, MAX_SCORE, readRules } from '../core/kit-rules.js';
import { detailOf, type Loaded, type RulesModule } from './games/messages.js';
import { takeTurn } from './verifying/take-turn.js';
import type { Turn, TurnResult } from './verifying/turn.js';

const port = parentPort as MessagePort;

/** A build may have replaced the file since the server started, and players still have the script that went with the old one. */
async function addressOf({ path, source }: RulesModule): Promise<string> {
  const { href } = pathToFileURL(path);
  if ((await readFile(path, 'utf8').catch(() => undefined)) === source) return href;
  return `data:text/javascript,${encodeURIComponent(`${source}\n//# sourceURL=${href}`)}`;
}

const isScore = (value: number): boolean => isWhole(value, 0, MAX_SCORE);

function play(turn: Turn, rules: KitRules): TurnResult {
  try {
    const result = takeTurn(turn, [rules]);
    const { verdict } = result;
    if (!verdict || !('score' in verdict) || (isScore(verdict.score) && isScore(verdict.counts)))
      return result;
    const fault = `gave a score that is not a whole number from 0 to ${MAX_SCORE}`;
    return { ...result, verdict: { fault, detail: detailOf(verdict.score) } };
  } catch (error) {
    return { spentMs: turn.ms, verdict: { fault: 'threw an error', detail: detailOf(error) } };
  }
}

function takeUp(exported: { rules?: unknown; default?: unknown }): Loaded {
  const found = exported.rules ?? exported.default;
  if (found === undefined)
    return {
      refusal: 'It is no game. It must export what defineRules returns, as "rules" or as its default.',
    };
  try {
    const rules = readRules(found);
    const { tag, title, options, maxInput } = rules;
    port.on('message', (turn: Turn) => port.postMessage(play(turn, rules)));
    return { outline: { tag, options, maxInput }, title };
  } catch (error) {
    return { refusal: (error as Error).message };
  }
}

port.postMessage(
  takeUp((await import(/* @vite-ignore */ await addressOf(workerData as RulesModule))) as object),
);
