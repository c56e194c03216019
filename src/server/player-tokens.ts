import { errors, type JWTPayload, jwtVerify } from 'jose';
import type { Logger } from 'pino';
import { fitName } from '../scores/name.js';
import { showsSomething } from './names.js';
import { signedInPlayer } from './players.js';
import { Refusal } from './refusal.js';

const MAX_TOKEN_LENGTH = 4096;
const SUB = /^[^\p{Cc}\p{Cs}]{1,255}$/u;
/** The year 5138. A later `exp` was written in milliseconds, and would never come. */
const MAX_EXP_SECONDS = 1e11;

/** A host often sets `nbf` to its own present, and its clock may be ahead of ours. */
const CLOCK_TOLERANCE_SECONDS = 30;

export interface Player {
  player: string;
  /** The name that their token fixes. */
  name: string | null;
}

const refused = (cause: string): Refusal => new Refusal('sign-in', `The player token ${cause}.`);

function causeOf(error: unknown): string {
  if (error instanceof errors.JWTExpired) return 'has expired';
  if (error instanceof errors.JOSEAlgNotAllowed) return 'is not signed with HS256';
  if (error instanceof errors.JWSSignatureVerificationFailed)
    return 'is not signed with this server’s secret';
  if (!(error instanceof errors.JWTClaimValidationFailed)) return 'is not a JWT';
  if (error.reason === 'missing') return `has no "${error.claim}"`;
  return error.reason === 'invalid' ? `has an "${error.claim}" that is no number` : 'is not valid yet';
}

/** PHP and many databases give an id as a number. */
const asText = (claim: unknown): string =>
  typeof claim === 'string' || Number.isSafeInteger(claim) ? String(claim) : '';

function playerIn({ sub, name, exp = 0 }: JWTPayload, now: number): Player {
  if (exp * 1000 <= now) throw refused('has expired');
  if (exp > MAX_EXP_SECONDS) throw refused('must give "exp" in seconds, not milliseconds');
  if (!SUB.test(asText(sub)) || !asText(sub).trim()) throw refused('needs a "sub" of 1 to 255 characters');
  const fitted = fitName(asText(name));
  return { player: signedInPlayer(asText(sub)), name: showsSomething(fitted) ? fitted : null };
}

/** Throws a `sign-in` refusal that says what is wrong with the token. */
export type TokenReader = (token: string, now: number) => Promise<Player>;

/** A player only hears that they must sign in, so the owner is told why. Each cause is logged once. */
export function loggingRefusals(readToken: TokenReader, log: Logger): TokenReader {
  const logged = new Set<string>();
  return (token, now) =>
    readToken(token, now).catch((refusal: Refusal) => {
      if (!logged.has(refusal.message)) log.warn({ cause: refusal.message }, 'a player token was refused');
      logged.add(refusal.message);
      throw refusal;
    });
}

export async function tokenReader(secret: string | undefined): Promise<TokenReader> {
  if (!secret) return () => Promise.reject(refused('can’t be read, since ARCADE_PLAYER_SECRET is not set'));
  // Given as bytes, it would be imported again for every token.
  const algorithm = { name: 'HMAC', hash: 'SHA-256' };
  const key = await crypto.subtle.importKey('raw', Buffer.from(secret), algorithm, false, ['verify']);
  return async (token, now) => {
    if (token.length > MAX_TOKEN_LENGTH) throw refused(`is over ${MAX_TOKEN_LENGTH} characters`);
    const { payload } = await jwtVerify(token.trim(), key, {
      algorithms: ['HS256'],
      requiredClaims: ['sub', 'exp'],
      currentDate: new Date(now),
      clockTolerance: CLOCK_TOLERANCE_SECONDS,
    }).catch((error: unknown) => Promise.reject(refused(causeOf(error))));
    return playerIn(payload, now);
  };
}
