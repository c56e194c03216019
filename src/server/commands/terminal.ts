import { Option } from 'commander';
import { isoTime } from '../calendar.js';
import { wholeNumber } from './arguments.js';

/** Text that can't move the cursor or change colours. */
export const printable = (text: string): string => text.replace(/[\p{Cc}\p{Bidi_Control}]/gu, '\ufffd');

/** Columns under their headings. Put free text last, where the width of its letters upsets nothing. */
export function printTable(headings: string[], rows: (string | number)[][]): void {
  const lines = [headings, ...rows].map((cells) => cells.map((cell) => printable(String(cell))));
  const widths = headings.map((_, column) =>
    lines.reduce((most, cells) => Math.max(most, cells[column].length), 0),
  );
  for (const cells of lines)
    console.log(
      cells
        .map((cell, column) => cell.padEnd(widths[column]))
        .join('  ')
        .trimEnd(),
    );
}

export const say = (line: string): void => console.log(printable(line));

export const shortTime = (ms: number | null): string =>
  ms === null ? '-' : isoTime(ms).replace(/\.\d+/, '');

export const limitOption = (rows: number): Option =>
  new Option('--limit <count>', 'how many rows').argParser(wholeNumber(1, 10_000)).default(rows);
