import { html } from 'hono/html';
import { readClaim } from '../../codes.js';
import type { Markup } from '../../http/layout.js';
import { type Match, searchPlayers } from '../../manage/find-players.js';
import { idOf, isSignedIn } from '../../players.js';
import { moderationOf } from '../../store/players.js';
import { findClaimed } from '../../store/runs.js';
import { type BannedPlayer, bannedPlayers } from '../queries.js';
import { beside, button, Form } from '../view/form.js';
import { numberAfter, PAGE_ROWS, paged, ROWS_TO_READ } from '../view/paging.js';
import {
  card,
  type Content,
  empty,
  linkButton,
  paragraph,
  type Row,
  rows,
  together,
  typed,
} from '../view/parts.js';
import { markedName, marksOf, runRow } from '../view/runs.js';
import { when } from '../view/words.js';
import { addressOf, isOwner, type Topic, type View, type Visit } from '../visit.js';

/** An anonymous player's id means nothing to anyone. */
const shownId = (visit: Visit, player: string): Markup | false =>
  isOwner(visit) && isSignedIn(player) && typed(idOf(player));

const matchRow = (visit: Visit, match: Match): Row => ({
  title: markedName(match.name, marksOf(match)),
  to: addressOf('player', { who: match.run }),
  details: [
    match.given_name !== null && ['listed as ', typed(match.given_name)],
    shownId(visit, match.player),
    when(match.since, visit.now()),
  ],
});

/** The run itself, since a claim code proves one run, and its player may have a better or a worse. */
async function claimCard(visit: Visit, text: string): Promise<Content> {
  const run = await findClaimed(visit.db, readClaim(text));
  if (!run) return null;
  const { banned_at: bannedAt, given_name: givenName } = await moderationOf(visit.db, run.player);
  const listed = { ...run, banned_at: bannedAt, given_name: givenName, verdict: null };
  return card(
    'The run with this claim code',
    rows([runRow(listed, visit.now(), { namesBoard: true })], null),
  );
}

async function showSearch(visit: Visit): Promise<View> {
  const text = visit.query.q?.trim() ?? '';
  const matches = await searchPlayers(visit.db, text, { byIds: isOwner(visit), limit: ROWS_TO_READ });
  const label = isOwner(visit) ? 'Name, id or code' : 'Name';
  const field = new Form(visit, 'search').input({
    name: 'q',
    type: 'search',
    label,
    value: text,
    isLiteral: true,
  });
  return {
    section: 'players',
    title: 'Players',
    button: linkButton('bans', 'Banned players'),
    body: together(
      html`<form class="card" role="search" action="players">
        ${beside(field, button({ label: 'Search', look: 'main' }))}
        ${isOwner(visit) && html`<small>A claim code or a prize code finds its player.</small>`}
      </form>`,
      isOwner(visit) && text && (await claimCard(visit, text)),
      card(
        text ? 'Found' : 'Newest names',
        rows(
          matches.slice(0, PAGE_ROWS).map((match) => matchRow(visit, match)),
          empty(
            'search',
            text ? 'Nobody was found. Try the first letters of the name.' : 'Nobody has played yet.',
          ),
        ),
        matches.length > PAGE_ROWS &&
          paragraph(text ? 'There are more. Type more of the name.' : 'Search to find the others.'),
      ),
    ),
  };
}

function bannedRow(visit: Visit, { player, name, run, banned_at: bannedAt }: BannedPlayer): Row {
  const who = run ?? (isOwner(visit) && idOf(player));
  return {
    title: name === null ? 'A player with no finished run' : typed(name),
    to: who ? addressOf('player', { who }) : undefined,
    details: [shownId(visit, player), when(bannedAt, visit.now())],
  };
}

async function showBans(visit: Visit): Promise<View> {
  const found = await bannedPlayers(visit.db, ROWS_TO_READ, numberAfter(visit));
  const [banned, next] = paged(visit, found, (each) => each.banned_at);
  return {
    section: 'players',
    title: 'Banned players',
    body: card(
      'The latest first',
      rows(
        banned.map((each) => bannedRow(visit, each)),
        empty('tick', 'Nobody is banned.'),
      ),
      next,
    ),
  };
}

export const playerSearch: Topic = {
  pages: { players: { role: 'moderator', show: showSearch }, bans: { role: 'moderator', show: showBans } },
};
