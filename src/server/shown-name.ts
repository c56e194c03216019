import type { Row } from '../scores/protocol.js';
import { anonymous } from '../strings/en.js';
import type { Flag, Verdict } from './database/tables.js';

const PLACEHOLDER = 'New player';

/** All that decides what a run's player is called in public. */
export interface Naming {
  name: string;
  needs_approval: Flag;
  given_name: string | null;
  verdict: Verdict | null;
}

export function shownName(naming: Naming): Pick<Row, 'name' | 'pending'> {
  const { name, needs_approval: needsApproval, given_name: givenName, verdict } = naming;
  if (givenName !== null) return { name: givenName };
  if (verdict === 'rejected') return { name: anonymous };
  return needsApproval && verdict === 'waiting' ? { name: PLACEHOLDER, pending: true } : { name };
}
