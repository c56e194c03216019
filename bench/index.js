import { cpus } from 'node:os';
import { TAGS } from '../build/tags.js';
import { ALL_MODES } from '../src/catalogue.js';
import { bytes } from './bytes.js';
import { contest } from './contest.js';
import { firstPicture } from './first-picture.js';
import { frames } from './frames.js';
import { challenges, seeks } from './long-replays.js';
import { phone } from './phone.js';
import { pictures } from './pictures.js';
import { players } from './players.js';
import { rest } from './rest.js';
import { server } from './server.js';
import { soak } from './soak.js';
import { stalls } from './stalls.js';
import { stockFrames } from './stock-frames.js';
import { strain } from './strain.js';
import { verifySpeed } from './verify.js';

/** Each takes the games and the modes to measure, and gives a `title`, its `rows`, and the limits that were `broken`. */
const SECTIONS = {
  bytes,
  start: firstPicture,
  phone,
  frames,
  stock: stockFrames,
  stalls,
  seeks,
  challenges,
  pictures,
  rest,
  verify: verifySpeed,
  players,
  soak,
  server,
  contest,
  strain,
};

const asked = process.argv.slice(2);
const MODES = ALL_MODES.map(({ mode }) => mode);
const unknown = asked.find((name) => !SECTIONS[name] && ![...TAGS, ...MODES].includes(name));
if (unknown)
  throw new Error(
    `"${unknown}" is no section, game or mode. The sections are ${Object.keys(SECTIONS).join(', ')}.`,
  );
const chosen = (names) =>
  names.some((name) => asked.includes(name)) ? names.filter((name) => asked.includes(name)) : names;

const modes = ALL_MODES.filter(({ tag, mode }) => chosen(TAGS).includes(tag) && chosen(MODES).includes(mode));

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}, software WebGL`);
for (const name of chosen(Object.keys(SECTIONS))) {
  const { title, rows, broken = [] } = await SECTIONS[name](chosen(TAGS), modes);
  console.log(`\n${title}`);
  console.table(rows);
  for (const limit of broken) console.error(`Over the limit: ${limit}`);
  if (broken.length) process.exitCode = 1;
}
