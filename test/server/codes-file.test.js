import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import { readCodes } from '../../src/server/manage/codes-file.js';
import { holds } from '../support/properties.js';

const codesIn = (file, column) => readCodes(Buffer.from(file), column).codes.map(({ text }) => text);
const CODES = ['00123', 'BUN-7K2Q', 'X9'];
const lines = (line, end = '\n') => CODES.map(line).join(end) + end;

describe('a codes file', () => {
  const AS_SAVED = {
    'a code a line': lines((code) => code),
    'a BOM, a heading and blank rows': `\ufeffCode\r\n\r\n${lines((code) => `${code}\r\n`, '\r\n')}`,
    'old Mac line ends': lines((code) => code, '\r'),
    'semicolons and decimal commas': `Montant;Code promo;Fin\n;;\n${lines((code) => `5,00;${code};31/03`)};;\n`,
    'empty columns round it': `,,\n${lines((code) => `,${code},`)}`,
    'quotes and padding': lines((code) => `" ${code}\u00a0"`),
    'a title, a note and a total': `Vouchers,\nMade on 1 March,\n\nVoucher code,Value\n${lines((code) => `${code},"1,5"`)}Total,15\n`,
    'lines of no letters round them': `\`\`\`\n${lines((code) => code)}-----\n`,
    'a sep line': `sep=;\nid;coupon_code\n${lines((code, at) => `${at};${code}`)}`,
    'zeros kept by a formula': `code\n="00123"\nBUN-7K2Q\nX9`,
    'zeros kept by an apostrophe': `code\n'00123\nBUN-7K2Q\nX9`,
    'a heading in words that we don’t know': `Alennuskupongit\n${lines((code) => code)}`,
    'a postal code beside it': `Postal code,Voucher\n${lines((code) => `75001,${code}`)}`,
    'Excel’s Unicode text': Buffer.from(
      `\ufeffName\tCode\r\n${lines((code) => `Zoë\t${code}`, '\r\n')}`,
      'utf16le',
    ),
    'Windows-1252 beside the codes': Buffer.from(
      `Código;Nota\n${lines((code) => `${code};café`)}`.replace('Código', 'Code'),
      'latin1',
    ),
  };
  for (const [how, file] of Object.entries(AS_SAVED))
    it(`loads with ${how}`, () => assert.deepEqual(codesIn(file), CODES));

  it('takes a first line that only looks like a heading', () => {
    for (const codes of [
      ['CODE-1', 'CODE-2'],
      ['QWERTY', 'A1B2C3'],
      ['Croissant', 'Baguette'],
      ['ABCD 1234', 'EFGH 5678'],
      ['TOTAL-1', 'TOTAL-2'],
      ['SPRING'],
    ])
      assert.deepEqual(codesIn(codes.join('\n')), codes);
  });

  it('says which lines it skipped, and why', () => {
    assert.deepEqual(readCodes(Buffer.from('Code,Note\nA1,\n\nA1,again\n,lost\nB2,')).skipped, [
      { line: 1, text: 'Code', reason: 'it is a heading' },
      { line: 4, text: 'A1', reason: 'it is on line 2 too' },
      { line: 5, text: 'lost', reason: 'it has no code' },
    ]);
  });

  it('takes the column that it is told', () => {
    const file = `Batch;Serial\n${lines((code) => `spring;${code}`)}`;
    for (const column of ['serial', '2']) assert.deepEqual(codesIn(file, column), CODES);
    assert.throws(() => codesIn(file, 'Number'), /no column "Number".*2 with "Serial"/);
  });

  it('is refused by its cause', () => {
    for (const [file, cause] of [
      ['', /is empty/],
      ['\ufeff\r\n;;\r\n  \r\n', /is empty/],
      ['Code\n', /no codes/],
      ['A1,B1\nA2,B2', /2 columns, and nothing says which.*1 with "A1", 2 with "B1"/],
      ['Code,Promo code\nA1,B1', /2 columns/],
      ['Vouchers\nA1,B1\nA2,B2', /2 columns/],
      ['A1 B2 C3', /as one code/],
      ['Code\n1.23457E+11', /Line 2.*rounded/],
      ['A1\n"B2\nC3', /can’t be read as CSV/],
      [Buffer.from('CAFÉ-1', 'latin1'), /Line 1.*UTF-8/],
      ['PK\x03\x04…', /workbook/],
      ['A'.repeat(201), /over 200 characters/],
      [Buffer.alloc(8 * 1024 * 1024 + 1), /over 8 MiB/],
    ])
      assert.throws(() => codesIn(file), cause);
  });

  it('gives back the codes that any spreadsheet wrote', () => {
    const sheet = fc.record({
      delimiter: fc.constantFrom(',', ';', '\t'),
      record_delimiter: fc.constantFrom('unix', 'windows'),
      bom: fc.boolean(),
      quoted: fc.boolean(),
    });
    const codes = fc.uniqueArray(fc.stringMatching(/^[0-9A-D][0-9A-D-]{3,11}$/), { minLength: 1 });
    holds([codes, sheet, fc.constantFrom('', '5,00', 'a; b', 'say "hi"')], (written, format, note) => {
      const rows = [['Note', 'Code'], ...written.map((code) => [note, code])];
      assert.deepEqual(codesIn(stringify(rows, format)), written);
    });
  });
});
