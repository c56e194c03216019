import type { Generated, Kysely, Selectable } from 'kysely';
import type { PublicBoard } from '../../scores/protocol.js';

// Times are milliseconds since 1970. No column is a boolean, since binding one aborts libsql.
export type Flag = 0 | 1;
export const flag = (isOn: boolean): Flag => (isOn ? 1 : 0);

export type Role = 'owner' | 'moderator';
export type Verdict = 'waiting' | 'approved' | 'rejected';

interface Boards {
  name: string;
  game: string;
  rules_version: number;
  /** JSON. */
  options: string;
  seed_kind: PublicBoard['seedKind'];
  seed: string | null;
  opens_at: number | null;
  closes_at: number | null;
  /** Counts changes to its standings. Raising it is the lock on them. */
  revision: number;
  title: string | null;
  zone: Generated<string>;
  signed_in: Generated<Flag>;
  /** How many runs a player may open in a day. */
  tries: number | null;
  review: Generated<Flag>;
  /** The address of the host's page where it is played. */
  page: string | null;
  prize_score: number | null;
  /** Its codes are numbered from 1 to `codes_loaded`, and given out in that order. */
  codes_loaded: Generated<number>;
  codes_given: Generated<number>;
  /** How many runs would have won since the codes last ran out. */
  prizes_missed: Generated<number>;
}

interface Runs {
  id: string;
  board: string;
  /** See `players.ts`. */
  player: string;
  token_digest: string;
  seed: string;
  opened_at: number;
  status: 'open' | 'refused' | 'accepted' | 'hidden';
  /** Until then, some server is verifying it. */
  leased_until: number;
  replay_digest: string | null;
  /** JSON: the code and message that a refused replay got. */
  refusal: string | null;
  replay: string | null;
  /** While the run is open, the name in its player's token. */
  name: string | null;
  score: number | null;
  ticks: number | null;
  /** See `placeOf`. */
  place: number | null;
  /** The board's revision when it was accepted, which orders equal runs. */
  arrival: number | null;
  /** The day that it counts for. */
  day: number | null;
  finished_at: number | null;
  claim: string | null;
  /** Its name is shown only once it is approved. */
  needs_approval: Generated<Flag>;
  /** It would have won, but no code was left. */
  missed_prize: Generated<Flag>;
}

/** Each player's best run in each span of a board. */
interface Bests {
  board: string;
  span: string;
  player: string;
  place: number;
  arrival: number;
  run: string;
}

/** How many bests lie in each bucket of places, at several sizes of bucket. */
interface Tallies {
  board: string;
  span: string;
  bits: number;
  bucket: number;
  players: number;
}

/** Only those whom a moderator has banned or renamed. */
interface Players {
  player: string;
  banned_at: number | null;
  /** Shown in place of whatever name they send. */
  given_name: string | null;
}

/** Each name that each player has used, to find them by. */
interface PlayerNames {
  player: string;
  name: string;
  /** See `foldName`. It is compared byte by byte, so that a range of it is a prefix. */
  folded: string;
  /** The first run under that name, and when it finished. */
  run: string;
  since: number;
}

/** A verdict is on the name, whoever uses it and on whichever board. */
interface NameReviews {
  name: string;
  verdict: Verdict;
  /** The run that first brought it. */
  run: string;
  /** When it came, or got its verdict. */
  at: number;
}

/** A code that is given keeps its place when its winner is erased, and loses `player` and `run`. */
interface PrizeCodes {
  code: string;
  board: string;
  position: number;
  player: string | null;
  run: string | null;
}

interface Webhooks {
  id: string;
  url: string;
  secret: string;
  /** Separated by spaces. */
  events: string;
  /** Null for every board. */
  board: string | null;
  /** Until then, some server is sending its deliveries. */
  leased_until: Generated<number>;
}

/** One event for one webhook. */
interface Deliveries {
  /** See `idAt`. It is sent as `webhook-id`, after `msg_`. */
  id: string;
  webhook: string;
  event: string;
  /** JSON, as it is sent. */
  body: string;
  player: string;
  created_at: number;
  attempts: number;
  /** When to try next, or null once it is delivered. */
  due_at: number | null;
  /** What the last attempt met, such as "HTTP 500". */
  outcome: string | null;
}

/** Who did what. */
interface AuditLog {
  /** See `idAt`. */
  id: string;
  at: number;
  actor: string;
  /** What they did, as a sentence without its subject: "banned Ada". */
  deed: string;
  /** Whom it names, so that it can be erased with them. */
  player: string | null;
}

/** A sign-in link or a session, known by the digest of its secret. */
interface AdminKeys {
  digest: string;
  kind: 'link' | 'session';
  admin: string;
  expires_at: number;
}

interface Tables {
  secrets: { name: string; value: string };
  boards: Boards;
  runs: Runs;
  bests: Bests;
  tallies: Tallies;
  request_counts: { minute: number; client: string; requests: number };
  players: Players;
  player_names: PlayerNames;
  name_reviews: NameReviews;
  /** The owner's changes to the word filter. */
  filter_words: { kind: 'blocked' | 'allowed'; word: string };
  tries: { board: string; day: number; player: string; used: number };
  /** How many runs were accepted for each of a board's days. */
  run_counts: { board: string; day: number; runs: number };
  prize_codes: PrizeCodes;
  webhooks: Webhooks;
  deliveries: Deliveries;
  audit_log: AuditLog;
  admins: { name: string; role: Role; added_at: number };
  admin_keys: AdminKeys;
}

export type Database = Kysely<Tables>;
export type Board = Selectable<Boards>;
export type StoredRun = Selectable<Runs>;
export type Webhook = Selectable<Webhooks>;
export type Delivery = Selectable<Deliveries>;
export type LogEntry = Selectable<AuditLog>;
export type NameReview = Selectable<NameReviews>;
export type FilterWord = Selectable<Tables['filter_words']>;
export type Admin = Selectable<Tables['admins']>;
export type AdminKey = Selectable<AdminKeys>;
export type Best = Selectable<Bests>;

/** A run that was accepted, so that only its `refusal` is null. */
export type FinishedRun = { [Column in Exclude<keyof StoredRun, 'refusal'>]: NonNullable<StoredRun[Column]> };

export const isFinished = (run: StoredRun): run is StoredRun & FinishedRun => run.claim !== null;
