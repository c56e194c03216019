import { minutesAndSeconds } from '../../core/duration.js';
import { playback } from '../../core/playback.js';
import type { Recording } from '../../core/replay.js';
import type { Run } from '../../core/run.js';
import { beats } from '../../core/standing.js';
import { playInSlices } from '../slices.js';
import type { Rival } from '../stakes.js';

function outcomeFor(own: Run, rival: Run): string {
  if (beats(own.standing, rival.standing)) return 'rivalBeaten';
  return beats(rival.standing, own.standing) ? 'rivalStands' : 'rivalTied';
}

/** `run` is the recording's, before its first tick. */
export function rivalFrom(run: Run, recording: Recording): Rival {
  const step = playback(run, recording);
  return {
    run,
    step,
    playOut: (isWanted) => playInSlices(run, step, isWanted),
    verdictOn(own, say) {
      if (!run.ended) return say('loading');
      const { score, tick } = run.state;
      const verdict = say(outcomeFor(own, run), { score, time: minutesAndSeconds(tick) });
      return own.ranksByTime && run.ranksByTime ? `${verdict} ${say('byTime')}` : verdict;
    },
  };
}
