import { z } from '@hono/zod-openapi';
import { MAX_PAGE_ROWS, PERIODS } from '../../scores/protocol.js';
import { CURSOR } from '../read-scores.js';

const described = (description: string): z.ZodString => z.string().openapi({ description });
const options = z.record(z.string(), z.union([z.number(), z.string(), z.boolean(), z.null()]));
const ticks = z.int().openapi({ description: 'The run’s length, at 60 ticks a second.' });
const time = z.iso.datetime();
/** A form sends an empty field for one that was left alone. */
const orAbsent = <Schema extends z.ZodType>(schema: Schema): z.ZodType<z.output<Schema>> =>
  z.preprocess((value) => value || undefined, schema);

export const failure = z
  .object({ error: z.object({ code: z.string(), message: z.string() }) })
  .openapi('Error');

export const runRequest = z
  .object({
    board: z.string(),
    playerId: described('A random id that the browser keeps. It is never shown.').regex(
      /^[ -~]{1,128}$/,
      'must be 1 to 128 printable ASCII characters',
    ),
    rulesVersion: z
      .int()
      .optional()
      .openapi({ description: 'The board must use exactly this version of the rules.' }),
    maxRulesVersion: z
      .int()
      .optional()
      .openapi({ description: 'The latest version of the rules that the caller can play.' }),
  })
  .openapi('RunRequest');

export const ticket = z
  .object({
    id: z.string(),
    token: z.string(),
    game: z.string(),
    seed: z.string(),
    options,
    day: z.iso
      .date()
      .optional()
      .openapi({ description: 'On a daily board, the UTC date that the run counts for.' }),
  })
  .openapi('Ticket');

export const submission = z
  .object({ token: z.string(), name: described('Up to 20 graphemes.'), replay: z.string() })
  .openapi('Submission');

export const receipt = z
  .object({
    score: z.int(),
    rank: z
      .int()
      .nullable()
      .openapi({ description: 'The all-time rank of the player’s best run; null while all are hidden.' }),
    bestScore: z
      .int()
      .optional()
      .openapi({ description: 'Where another run of the player’s holds that rank, its score.' }),
    claim: described('A private code by which the player proves that the run is theirs.'),
  })
  .openapi('Receipt');

const result = { name: z.string(), score: z.int(), ticks, at: time };

export const run = z
  .object({
    id: z.string(),
    board: z.string(),
    game: z.string(),
    ...result,
    replay: z.string().nullable().openapi({ description: 'Null while the run’s seed is in use.' }),
  })
  .openapi('Run');

export const board = z
  .object({
    name: z.string(),
    game: z.string(),
    rulesVersion: z.int(),
    options,
    seedKind: z.enum(['fresh', 'fixed', 'daily']),
    opensAt: time.nullable(),
    closesAt: time.nullable(),
  })
  .openapi('Board');

export const pageQuery = z.object({
  period: orAbsent(z.enum(PERIODS).default('all')),
  limit: orAbsent(z.coerce.number().int().min(1).max(MAX_PAGE_ROWS).default(10)),
  cursor: orAbsent(z.string().regex(CURSOR, 'must be the "next" of an earlier page').optional()),
});

export const scorePage = z
  .object({
    scores: z.array(z.object({ rank: z.int(), ...result, run: z.string() })),
    next: z.string().nullable().openapi({ description: 'The cursor of the next page.' }),
  })
  .openapi('ScorePage');
