// A TrueType font made here, so that it is the same on every machine. It draws every character as one box.
const EM = 1000;
/** As in the pixel fonts that suit an arcade, and nearly twice a common font's average. */
const ADVANCE = EM;
const [ASCENT, DESCENT] = [1300, 600];

const shorts = (...values) => Buffer.from(values.flatMap((value) => [value >> 8, value]));
const longs = (...values) => shorts(...values.flatMap((value) => [value >> 16, value]));
const zeros = (count) => Array(count).fill(0);

const BOUNDS = [100, 0, ADVANCE - 100, 800];
const [LEFT, , RIGHT, TOP] = BOUNDS;
const box = Buffer.concat([
  shorts(1, ...BOUNDS, 3, 0),
  Buffer.from([1, 1, 1, 1]),
  shorts(LEFT, 0, RIGHT - LEFT, 0),
  shorts(0, TOP, 0, -TOP),
]);

/** Each is a first and a last character, and their glyph: 1 is blank, 2 the box, and 3 a box for East Asian text. */
const RANGES = [
  [0x20, 0x20, 1],
  [0x21, 0x2e7f, 2],
  [0x2e80, 0xfffd, 3],
];

const TABLES = {
  'OS/2': shorts(0, ADVANCE, 400, 5, ...zeros(28), 0x20, 0xfffd, ASCENT, -DESCENT, 0, ASCENT, DESCENT),
  cmap: Buffer.concat([
    shorts(0, 1, 3, 10, 0, 12, 13, 0),
    longs(16 + 12 * RANGES.length, 0, RANGES.length, ...RANGES.flat()),
  ]),
  glyf: Buffer.concat([box, box]),
  head: shorts(1, 0, 1, 0, 0, 0, 0x5f0f, 0x3cf5, 0, EM, ...zeros(8), ...BOUNDS, 0, 8, 2, 1, 0),
  hhea: shorts(1, 0, ASCENT, -DESCENT, 0, 1.2 * EM, 0, 0, RIGHT, 1, ...zeros(7), 4),
  hmtx: shorts(ADVANCE, 0, ADVANCE, 0, ADVANCE, LEFT, 1.2 * EM, LEFT),
  loca: longs(0, 0, 0, box.length, 2 * box.length),
  maxp: shorts(1, 0, 4, 4, 1, 0, 0, 1, ...zeros(8)),
  name: shorts(0, 0, 6),
  post: shorts(3, ...zeros(15)),
};

function fontFile() {
  const tables = Object.entries(TABLES);
  const directory = [shorts(1, 0, tables.length, 128, 3, 16 * tables.length - 128)];
  const bodies = [];
  let offset = 12 + 16 * tables.length;
  for (const [tag, table] of tables) {
    const padded = Buffer.concat([table], 4 * Math.ceil(table.length / 4));
    // Browsers ignore the checksum.
    directory.push(Buffer.from(tag), longs(0, offset, table.length));
    bodies.push(padded);
    offset += padded.length;
  }
  return Buffer.concat([...directory, ...bodies]);
}

export const WIDE_FONT = 'Wide';

/** Rejects if the browser refuses the font, which would otherwise fall back unnoticed. */
export function addWideFont(page) {
  return page.evaluate(
    async ([family, bytes]) => {
      document.fonts.add(await new FontFace(family, new Uint8Array(bytes)).load());
    },
    [WIDE_FONT, [...fontFile()]],
  );
}
