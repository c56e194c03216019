import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { Command, Option } from 'commander';
import { minutesAndSeconds } from '../../core/duration.js';
import { PERIODS } from '../../scores/protocol.js';
import { isoTime } from '../calendar.js';
import { readClaim } from '../codes.js';
import { type ExportFields, exportScores, type SpanFields, spanFrom } from '../manage/export.js';
import { hideRun } from '../manage/runs.js';
import { idOf, isSignedIn } from '../players.js';
import { findBoard } from '../store/boards.js';
import { recordOf } from '../store/players.js';
import { readStandings } from '../store/rows.js';
import { findClaimed } from '../store/runs.js';
import { standingOf } from '../store/standings.js';
import { counted } from '../wording.js';
import { type DatabaseFlags, withDatabaseOptions, withDesk } from './database-option.js';
import { limitOption, printTable, say } from './terminal.js';

function withSpanOptions(command: Command): Command {
  return command
    .addOption(
      new Option('--period <period>', 'which table (default: all, or day with --date)').choices(PERIODS),
    )
    .option('--date <date>', 'a day within that period (default: today, in the board’s zone)');
}

function list(name: string, flags: DatabaseFlags & SpanFields & { limit: number }): Promise<void> {
  return withDesk(flags, async ({ db, now }) => {
    const board = await findBoard(db, name);
    const { rows } = await readStandings(db, board.name, spanFrom(board, flags, now()).key, flags.limit);
    if (!rows.length) return say('No scores.');
    printTable(
      ['RANK', 'SCORE', 'TIME', 'AT', 'RUN', 'NAME'],
      rows.map((row) => [
        row.rank,
        row.score,
        minutesAndSeconds(row.ticks),
        isoTime(row.finished_at),
        row.id,
        row.given_name ?? row.name,
      ]),
    );
  });
}

function hide(id: string, flags: DatabaseFlags & { undo?: true; player?: true }): Promise<void> {
  return withDesk(flags, async (desk) => {
    const { run, changed, standing } = await hideRun(desk, id, {
      undo: flags.undo,
      wholePlayer: flags.player,
    });
    say(`${flags.undo ? 'Restored' : 'Hid'} ${counted(changed, 'run')} on ${run.board}.`);
    if (flags.undo) return;
    if (standing)
      say(
        `The player is still listed, at rank ${standing.rank}, by the run ${standing.id} with ${standing.score}. Add --player to hide all of theirs.`,
      );
    say(`Their later runs will count. To refuse those: player ban ${run.id}`);
  });
}

function claim(typed: string[], flags: DatabaseFlags): Promise<void> {
  return withDesk(flags, async ({ db }) => {
    const code = readClaim(typed.join(''));
    const run = await findClaimed(db, code);
    if (!run) throw new Error(`No run has the claim code "${code}".`);
    const standing = await standingOf(db, run.board, run.player);
    const { prize, banned_at: bannedAt } = await recordOf(db, run.board, run.player);
    const facts = {
      name: run.name,
      board: run.board,
      score: run.score,
      at: isoTime(run.finished_at),
      run: run.status === 'hidden' ? `${run.id} (hidden)` : run.id,
      rank: standing
        ? `${standing.rank}, by ${standing.run === run.id ? 'this run' : `run ${standing.run}`}`
        : 'none',
      player: isSignedIn(run.player) ? `${idOf(run.player)} (signed in)` : run.player,
      ...(bannedAt !== null && { banned: isoTime(bannedAt) }),
      ...(prize !== null && { prize }),
      replay: run.replay,
    };
    for (const [name, value] of Object.entries(facts)) say(`${name.padEnd(6)}  ${value}`);
  });
}

function write(
  name: string,
  flags: DatabaseFlags & Partial<ExportFields> & { output?: string },
): Promise<void> {
  const format = flags.format ?? (/\.json$/i.test(flags.output ?? '') ? 'json' : 'csv');
  return withDesk(flags, async (desk) => {
    const file = await exportScores(desk, name, { ...flags, format });
    await pipeline(file, flags.output ? createWriteStream(flags.output) : process.stdout);
  });
}

export function scoresCommand(): Command {
  const scores = new Command('scores').description('list, hide, look up and export scores');
  withSpanOptions(scores.command('list <board>'))
    .description('show the top of a board')
    .addOption(limitOption(20))
    .action(list);
  scores
    .command('hide <run>')
    .description('take a run off its board; the player’s next best takes its place')
    .option('--player', 'all of that player’s runs on the board')
    .option('--undo', 'put it back')
    .action(hide);
  scores.command('claim <code...>').description('show the run that a claim code belongs to').action(claim);
  withSpanOptions(scores.command('export <board>'))
    .description('write every player’s best run, with their id, claim code and prize')
    .option('--all', 'every run, in the order in which they came')
    .addOption(
      new Option('--format <format>', 'default: csv, or json for a .json file').choices(['csv', 'json']),
    )
    .option('--output <file>', 'default: standard output')
    .action(write);
  return withDatabaseOptions(scores);
}
