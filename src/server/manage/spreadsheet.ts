import { type Options, parse } from 'csv-parse/sync';
import { mistake } from '../refusal.js';

export interface SheetRow {
  line: number;
  cells: string[];
}

/** How .xlsx, .ods and .numbers begin, then .xls, then .pdf. */
const NOT_TEXT = ['504b0304', 'd0cf11e0', '25504446'];
const SEPARATORS = ['\t', ';', ',', '|'];
const ROWS_TO_TELL_BY = 50;
const AS_SAVED: Options = {
  bom: true,
  relax_column_count: true,
  relax_quotes: true,
  skip_empty_lines: true,
  record_delimiter: ['\r\n', '\n', '\r'],
};

/** The one that splits the most rows. A spreadsheet that writes 5,00 separates by something else, so a comma loses ties. */
function separatorOf(bytes: Buffer): string {
  const options = { ...AS_SAVED, to: ROWS_TO_TELL_BY, skip_records_with_error: true };
  const splits = SEPARATORS.map(
    (delimiter) => parse(bytes, { ...options, delimiter }).filter((cells) => cells.length > 1).length,
  );
  return SEPARATORS[splits.indexOf(Math.max(...splits))];
}

/** Without the space round it, or the `="007"` and `'007` by which spreadsheets keep leading zeros. */
const bare = (cell: string): string =>
  cell
    .replace(/[\u200b\ufeff]/g, '')
    .trim()
    .replace(/^=?"(.*)"$|^'(\d.*)$/, '$1$2');

/** The rows that hold something. Every cell stays text, so that it keeps its leading zeros. */
export function readSheet(bytes: Buffer): SheetRow[] {
  if (NOT_TEXT.includes(bytes.toString('hex', 0, 4)))
    throw mistake('This is a workbook or a document. Save it as CSV, or as text with a code on each line.');
  const rows: SheetRow[] = [];
  try {
    parse(bytes, {
      ...AS_SAVED,
      delimiter: separatorOf(bytes),
      on_record: (cells: string[], { lines }) => void rows.push({ line: lines, cells: cells.map(bare) }),
    });
  } catch (error) {
    throw mistake(`The file can’t be read as CSV. ${(error as Error).message}.`);
  }
  return rows.filter(({ cells }) => cells.some(Boolean) && !/^sep=.?$/i.test(cells.join('')));
}
