import { z } from '@hono/zod-openapi';
import { MAX_PAGE_ROWS, PERIODS } from '../../scores/protocol.js';
import { ANONYMOUS_ID } from '../players.js';
import { CURSOR } from '../read-scores.js';

const described = (description: string): z.ZodString => z.string().openapi({ description });
const options = z.record(z.string(), z.union([z.number(), z.string(), z.boolean(), z.null()]));
const ticks = z.int().openapi({ description: 'The run’s length, at 60 ticks a second.' });
const time = z.iso.datetime();
/** A form sends an empty field for one that was left alone. */
const orAbsent = <Schema extends z.ZodType>(schema: Schema): z.ZodType<z.output<Schema>> =>
  z.preprocess((value) => value || undefined, schema);

const onlyIf = (description: string): z.ZodOptional<z.ZodLiteral<true>> =>
  z.literal(true).optional().openapi({ description });
const pending = onlyIf('The run is listed under a placeholder until its name is approved.');

const reason = z.object({
  code: z.string(),
  message: z.string(),
  at: time.optional().openapi({ description: 'When the board opens or closed, or there are more tries.' }),
});

export const failure = z.object({ error: reason }).openapi('Error');

const playerId = (description: string): z.ZodOptional<z.ZodString> =>
  described(description).regex(ANONYMOUS_ID, 'must be 1 to 128 printable ASCII characters').optional();

const who = {
  playerId: playerId('A random id that the browser keeps. It is never shown.'),
  playerToken: described('A JWT that the host signed. With it, playerId is not needed.')
    .nullish()
    .transform((token) => token ?? undefined),
};

export const identity = z.object(who).openapi('Identity');

export const runRequest = z
  .object({
    board: z.string(),
    ...who,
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
      .openapi({ description: 'On a daily board, the date in its zone that the run counts for.' }),
    dayEndsAt: time.optional().openapi({ description: 'On a daily board, when that day ends.' }),
    name: described('The name in the player’s token, under which the run will be listed.').optional(),
    triesLeft: z.int().optional().openapi({ description: 'Where tries are counted, those left after this.' }),
  })
  .openapi('Ticket');

export const submission = z
  .object({
    token: z.string(),
    name: described('Up to 20 graphemes.'),
    replay: z.string(),
    playerId: playerId('Gives an anonymous run to another anonymous player, as it is stored.'),
  })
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
    prize: described('The code that this run won.').nullish(),
    earlierPrize: described('The code that another of the player’s runs won on this board.').optional(),
    prizesGone: onlyIf('The run would have won, but no code was left.'),
    pending,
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
    title: z.string().nullish(),
    phase: z
      .enum(['upcoming', 'open', 'closed'])
      .optional()
      .openapi({ description: 'By the server’s clock.' }),
    zone: described('Where its days and weeks lie, such as Europe/Paris.').optional(),
    nextDayAt: time.optional(),
    nextWeekAt: time.optional(),
    signedIn: z.boolean().optional().openapi({ description: 'It takes only players with a token.' }),
    tries: z.int().nullish().openapi({ description: 'How many runs a player may open in a day.' }),
    page: described('The address of the host’s page where it is played.').nullish(),
    prizeScore: z.int().nullish().openapi({ description: 'The score that wins a code, while any are left.' }),
  })
  .openapi('Board');

export const playerStatus = z
  .object({
    board,
    refusal: reason.nullable().openapi({ description: 'Why a run would be refused now.' }),
    name: described('The name in their token.').nullable(),
    triesLeft: z.int().nullable(),
    prize: described('The code that they have won on this board.').nullable(),
    run: described('The id of their best run.').nullable(),
    claim: described('That run’s claim code.').nullable(),
  })
  .openapi('PlayerStatus');

export const pageQuery = z.object({
  period: orAbsent(z.enum(PERIODS).default('all')),
  limit: orAbsent(z.coerce.number().int().min(1).max(MAX_PAGE_ROWS).default(10)),
  cursor: orAbsent(z.string().regex(CURSOR, 'must be the "next" of an earlier page').optional()),
  around: orAbsent(described('The id of any run by the player whose row is wanted.').optional()),
});

const rows = z.array(z.object({ rank: z.int(), ...result, run: z.string(), pending }));

export const scorePage = z
  .object({
    scores: rows,
    next: z.string().nullable().openapi({ description: 'The cursor of the next page.' }),
    around: z
      .object({ run: described('The run by which that player stands in this table.'), scores: rows })
      .nullish()
      .openapi({ description: 'If asked for: the player’s row between its neighbours, or null.' }),
  })
  .openapi('ScorePage');
