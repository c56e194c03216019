import { existsSync, readFileSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { Command } from 'commander';
import { decodeReplay } from '../../core/replay.js';
import type { ReplayError } from '../../core/replay-error.js';
import type { Result } from '../../core/rules.js';
import { verify } from '../../rules/verify.js';
import type { Games, KitGame } from '../games/games.js';
import { loadGames } from '../games/load.js';
import { KitVerifier } from '../verifying/kit-verifier.js';
import { DEFAULT_VERIFY_TIMEOUT_MS, repeated } from './arguments.js';
import { printable } from './terminal.js';

/** PowerShell and Notepad write UTF-16. */
function decode(bytes: Buffer): string {
  const encoding = bytes[0] === 0xff ? 'utf-16le' : bytes[0] === 0xfe ? 'utf-16be' : 'utf-8';
  return new TextDecoder(encoding).decode(bytes);
}

async function readReplay(source: string): Promise<string> {
  const bytes = source === '-' ? await buffer(process.stdin) : existsSync(source) && readFileSync(source);
  // Mail wraps long lines, and people quote what they paste.
  return (bytes ? decode(bytes) : source).replace(/^[^]*#challenge=/, '').replace(/[\s\u200b"'‘’“”<>]/g, '');
}

/** As the server does, so that rules that loop or crash are named too. */
async function verifyApart(replay: string, game: KitGame, dist: URL): Promise<Omit<Result, 'replay'>> {
  const { rules, ticks, seed, options } = decodeReplay(replay, [game.rules]);
  const settings = { workers: 1, queue: 0, timeoutMs: DEFAULT_VERIFY_TIMEOUT_MS };
  const verifier = new KitVerifier(game, dist, settings, console);
  const verdict = await verifier.judge(replay, { address: '', player: '' }).finally(() => verifier.close());
  if ('code' in verdict) throw new Error(verdict.message);
  if ('score' in verdict)
    return { game: rules.tag, score: verdict.score, won: verdict.won, ticks, seed, options };
  for (const line of verdict.detail?.split('\n') ?? []) console.error(printable(line));
  throw new Error(`The rules of <${rules.tag}> ${verdict.fault}.`);
}

async function resultOf(replay: string, games: Games, dist: URL): Promise<Omit<Result, 'replay'>> {
  const game = games.ofKit.find(({ rules }) => replay.startsWith(`${rules.tag}.`));
  if (game) return verifyApart(replay, game, dist);
  try {
    return verify(replay);
  } catch (cause) {
    const { code, message } = cause as ReplayError;
    if (code !== 'unsupported' || games.find(replay.split('.', 1)[0])) throw cause;
    throw new Error(`${message} If it was made with the kit, give --game its folder or its rules.mjs.`, {
      cause,
    });
  }
}

export function verifyCommand(dist: URL): Command {
  return new Command('verify')
    .description('play a replay and print its result as JSON')
    .argument('<replay>', 'a replay or a challenge link, a file that holds one, or - for standard input')
    .option('--game <module>', 'a game made with the kit, by its folder or its rules.mjs', repeated)
    .action(async (source: string, flags: { game?: string[] }) => {
      const games = await loadGames(flags.game ?? [], dist);
      const result = await resultOf(await readReplay(source), games, dist);
      console.log(JSON.stringify({ ...result, replay: undefined }, null, 2));
    });
}
