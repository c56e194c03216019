import type { Cartridge } from '../../contract/cartridge.js';
import type { Say } from '../../contract/words.js';
import { type Figures, sameFigures } from '../../core/rules.js';
import type { Session } from '../session.js';

const TICKS_A_SLIDER_STEP = 15;

/** All that the DOM shows of a run as it goes on. The DOM is drawn again only when one of these changes. */
export interface Readings {
  score: number;
  rivalScore: number | undefined;
  sliderStep: number | undefined;
  showsMissedBoard: boolean;
  isAssisted: boolean;
  count: number;
  hint: boolean;
  banner: string;
  status: Figures;
}

export function readingsOf(session: Session, cartridge: Cartridge, say: Say): Readings {
  const { run, player, isUnderWay } = session;
  const { state } = run;
  return {
    score: state.score,
    rivalScore: session.rival?.run.state.score,
    sliderStep: player.kind === 'replay' ? Math.floor(session.position / TICKS_A_SLIDER_STEP) : undefined,
    showsMissedBoard: session.showsMissedBoard,
    isAssisted: session.isAssisted,
    count: session.count,
    hint: isUnderWay && player.kind === 'person' && !run.ended && cartridge.needsHint(state),
    banner: (isUnderWay && !session.count && cartridge.banner?.(state, { say })) || '',
    status: run.rules.status(state),
  };
}

export function sameReadings(first: Readings, second: Readings): boolean {
  return (Object.keys(first) as (keyof Readings)[]).every((name) =>
    name === 'status' ? sameFigures(first.status, second.status) : first[name] === second[name],
  );
}
