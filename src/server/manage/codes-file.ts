import { foldName } from '../fold-name.js';
import { mistake } from '../refusal.js';
import { counted, quoted } from '../wording.js';
import { readSheet, type SheetRow } from './spreadsheet.js';

export const MAX_FILE_BYTES = 8 * 1024 * 1024;
const MAX_CODES = 100_000;
const MAX_CODE_LENGTH = 200;
/** A heading may stand below a title and a few notes. */
const ROWS_WITH_A_HEADING = 10;

const CODE_WORD = /cod(e|igo|ice|ici)|ko(d|odi)|код|コード|代码/;
const PRIZE_WORD =
  /voucher|coupon|cupo[nm]e?|kupon|gutschein|rabatt?|discount|promo(tion(al)?)?|gift|card|prize|reward|unique|bon|buono|vale/;
const HEADING = new RegExp(`^(?:(?:${CODE_WORD.source}|${PRIZE_WORD.source})s?(?:[ _-]|de|d’)*)+:?$`);

export interface Cell {
  line: number;
  text: string;
}

export interface Skipped extends Cell {
  /** As in "it is a heading". */
  reason: string;
}

const isHeading = (cell: string): boolean => cell.length <= 40 && HEADING.test(foldName(cell));

/** The heading's row, or -1 if there is none, and the column that holds the codes. */
interface Layout {
  headingRow: number;
  column: number;
}

/** A title such as "Vouchers" may stand above the heading "Code". */
function lastRowWith(rows: SheetRow[], isWanted: (cell: string) => boolean): number {
  return rows.slice(0, ROWS_WITH_A_HEADING).findLastIndex(({ cells }) => cells.some(isWanted));
}

function chosenLayout(rows: SheetRow[], filled: number[], typed: string): Layout {
  const isNamed = (cell: string): boolean => foldName(cell) === foldName(typed);
  if (/^\d+$/.test(typed) && filled.includes(Number(typed) - 1))
    return { headingRow: lastRowWith(rows, isHeading), column: Number(typed) - 1 };
  const headingRow = lastRowWith(rows, isNamed);
  if (headingRow < 0) throw mistake(`The file has no column ${quoted(typed)}. ${columnsIn(rows, filled)}`);
  return { headingRow, column: rows[headingRow].cells.findIndex(isNamed) };
}

function columnsIn(rows: SheetRow[], filled: number[]): string {
  const { cells } = rows.find((row) => row.cells.filter(Boolean).length > 1) ?? rows[0];
  const firsts = filled.slice(0, 8).map((column) => `${column + 1} with ${quoted(cells[column] ?? '')}`);
  return `Its columns begin: ${firsts.join(', ')}.`;
}

function foundLayout(rows: SheetRow[], filled: number[]): Layout {
  const headingRow = lastRowWith(rows, isHeading);
  if (filled.length === 1) return { headingRow, column: filled[0] };
  const cells = rows[headingRow]?.cells ?? [];
  const headed =
    cells.filter(Boolean).length > 1 ? filled.filter((column) => isHeading(cells[column] ?? '')) : [];
  const surest = headed.filter((column) => CODE_WORD.test(foldName(cells[column])));
  const likely = surest.length ? surest : headed;
  if (likely.length === 1) return { headingRow, column: likely[0] };
  throw mistake(
    `The file has ${filled.length} columns, and nothing says which holds the codes. ${columnsIn(rows, filled)} Choose the column by its heading or its number.`,
  );
}

const styleOf = (text: string): string => [/\d/, /\p{Ll}/u, /\s/].map((kind) => kind.test(text)).join();

/** A heading in words that we don't know: it has no digit, and looks like none of the codes below it. */
function isOddOneOut({ text }: Cell, others: Cell[]): boolean {
  const isLike = (other: Cell): boolean =>
    styleOf(other.text) === styleOf(text) ||
    (other.text.length === text.length && styleOf(`${other.text}0`) === styleOf(`${text}0`));
  return !/\d/.test(text) && others.length > 0 && !others.some(isLike);
}

function checkCode({ line, text }: Cell): void {
  const refuse = (cause: string): never => {
    throw mistake(`Line ${line} has ${quoted(text)}, ${cause}`);
  };
  if (text.length > MAX_CODE_LENGTH) refuse(`which is over ${MAX_CODE_LENGTH} characters.`);
  if (/[\p{Cc}\ufffd]/u.test(text))
    refuse('which is not one line of UTF-8 text. Save the file as CSV UTF-8.');
  if (/^\d([.,]\d+)?E\+\d+$/i.test(text))
    refuse('so a spreadsheet has rounded the code. Format the column as text, and enter the codes again.');
}

/** The codes in a file with one on each line, or in a spreadsheet's CSV. `column` is a heading, or a number from 1. */
export function readCodes(bytes: Buffer, column = ''): { codes: Cell[]; skipped: Skipped[] } {
  if (bytes.length > MAX_FILE_BYTES) throw mistake('The file is over 8 MiB.');
  const rows = readSheet(bytes);
  if (!rows.length) throw mistake('The file is empty.');
  const filled = [...new Set(rows.flatMap(({ cells }) => cells.flatMap((cell, at) => (cell ? at : []))))];
  filled.sort((a, b) => a - b);
  const layout = column.trim() ? chosenLayout(rows, filled, column.trim()) : foundLayout(rows, filled);
  const cells = rows.map(({ line, cells }) => ({ line, text: cells[layout.column] ?? '' }));
  const haveSpaces = cells.filter(({ text }) => /\s/.test(text)).length * 2 > cells.length;
  const linesOf = new Map<string, number>();

  function reasonToSkip(cell: Cell, at: number): string | undefined {
    if (at <= layout.headingRow || isHeading(cell.text)) return 'it is a heading';
    if (!/[\p{L}\p{N}]/u.test(cell.text)) return 'it has no code';
    if (/^(sub|grand )?totals?\b/i.test(rows[at].cells.find(Boolean) ?? '') && !/^total[_-]/i.test(cell.text))
      return 'it is a total';
    if (!haveSpaces && /\s/.test(cell.text)) return 'it has spaces, unlike the codes';
    if (
      layout.headingRow < 0 &&
      !linesOf.size &&
      at < ROWS_WITH_A_HEADING &&
      isOddOneOut(cell, cells.slice(at + 1))
    )
      return 'it looks like a heading';
    return linesOf.has(cell.text) ? `it is on line ${linesOf.get(cell.text)} too` : undefined;
  }

  const [codes, skipped]: [Cell[], Skipped[]] = [[], []];
  for (const [at, cell] of cells.entries()) {
    const reason = reasonToSkip(cell, at);
    if (reason) {
      skipped.push({ line: cell.line, text: cell.text || rows[at].cells.filter(Boolean).join(', '), reason });
      continue;
    }
    checkCode(cell);
    linesOf.set(cell.text, cell.line);
    codes.push(cell);
  }
  if (!codes.length) throw mistake('The file has no codes, only headings.');
  if (codes.length === 1 && /\s/.test(codes[0].text))
    throw mistake(
      `${quoted(codes[0].text)} would be loaded as one code. Put each code on a line of its own.`,
    );
  if (codes.length > MAX_CODES) throw mistake(`The file has over ${counted(MAX_CODES, 'code')}. Split it.`);
  return { codes, skipped };
}
