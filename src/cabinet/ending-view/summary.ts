// What is said of a finished run, on its screen and to a screen reader.
import { MEDALS, medalsEarned, medalScores } from '../../core/medals.js';
import type { Ending } from '../ending.js';
import { excuseFor } from '../stakes.js';
import type { ViewParts } from '../view/model.js';
import { hasWonPrize } from './contest.js';

export function headline({ cartridge, vocabulary: { say } }: ViewParts, ending: Ending): string {
  const { state } = ending.session.run;
  // A prize's score may be less than the game's own goal.
  if (hasWonPrize(ending)) return say('prizeWon');
  if (!state.outcome) return say('runEnded');
  return cartridge.headline?.(state, { say }) ?? say(state.outcome);
}

/** The medal that it earned, and the score for the next. */
export function medalNews({ vocabulary: { say } }: ViewParts, { session: { run } }: Ending): string {
  const medals = medalsEarned(run);
  const score = medalScores(run)[medals];
  const earned = medals && say(`${MEDALS[medals - 1]}Won`);
  return [earned, score && say(`${MEDALS[medals]}At`, { score })].filter(Boolean).join(' ');
}

function standing({ host, vocabulary: { say } }: ViewParts, { session }: Ending): string | undefined {
  const { rival, stakes, run, isAssisted } = session;
  if (isAssisted) return say('slowedNote');
  if (!rival) return excuseFor(stakes, say);
  const verdict = rival.verdictOn(run, say);
  return host.setting('server') ? `${verdict} (${say('unranked')})` : verdict;
}

/** How the challenge went, why the run is unranked, and which day it counts for. */
export function remark(parts: ViewParts, ending: Ending): string {
  const { say } = parts.vocabulary;
  const day = ending.pastDay && say('countsForDay', { date: ending.pastDay });
  return [standing(parts, ending), day, ending.lacksFile && say('loadFailed')].filter(Boolean).join(' ');
}

export function spokenSummary(parts: ViewParts, ending: Ending): string {
  const sentence = headline(parts, ending).replace(/[\p{L}\p{N}]$/u, '$&.');
  const score = parts.vocabulary.say('sayScore', { score: ending.session.run.state.score });
  return [sentence, score, medalNews(parts, ending), remark(parts, ending)].filter(Boolean).join(' ');
}
