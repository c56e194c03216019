import type { Action, Page } from '../visit.js';
import { admins } from './admins.js';
import { boardList } from './board-list.js';
import { boardOverview } from './board-overview.js';
import { boardRuns } from './board-runs.js';
import { boardSettings } from './board-settings.js';
import { log } from './log.js';
import { names } from './names.js';
import { player } from './player.js';
import { playerSearch } from './player-search.js';
import { prizes } from './prizes.js';
import { run } from './run.js';
import { share } from './share.js';
import { webhooks } from './webhooks.js';
import { wordFilter } from './word-filter.js';

const TOPICS = [
  ...[boardList, boardOverview, boardRuns, prizes, share, boardSettings],
  ...[names, wordFilter, playerSearch, player, run],
  ...[webhooks, admins, log],
];

export const PAGES: Readonly<Record<string, Page>> = Object.fromEntries(
  TOPICS.flatMap(({ pages }) => Object.entries(pages)),
);

export const ACTIONS: Readonly<Record<string, Action>> = Object.fromEntries(
  TOPICS.flatMap(({ actions = {} }) => Object.entries(actions)),
);
