import { medalsEarned } from '../../../core/medals.js';
import { CLASSIC, modeOf } from '../../../core/modes.js';
import { outerAddressOf } from '../../../dom/guest-address.js';
import { windowOf } from '../../../dom/window-of.js';
import { pageAddress } from '../../challenge-link.js';
import type { Ending } from '../../ending.js';
import { METALS } from '../../ending-view/metals.js';
import type { RunContext } from '../../view/model.js';
import { drawCard } from './card.js';
import { gainsOf, photograph } from './rehearsal.js';
import { bestTick, shapeOf } from './review.js';

/** What there is to share of a run, besides its link. Its parts come one by one. */
export interface Keepsake {
  shape?: string;
  card?: HTMLCanvasElement;
  file?: File;
  /** There will be no picture. */
  hasFailed?: boolean;
}

const MEDAL_SIGNS = ['🥉', '🥈', '🥇'];

const keepsakes = new WeakMap<Ending, Keepsake>();

const hostPage = ({ host: { element } }: RunContext): string =>
  outerAddressOf(element) ?? pageAddress(element);

function titleOf({ say, session }: RunContext): string {
  const mode = modeOf(session.run.options);
  return (mode === CLASSIC ? say('title') : `${say('title')}: ${say(mode)}`).replaceAll('\u00ad', '');
}

async function make(view: RunContext, ending: Ending, keepsake: Keepsake): Promise<void> {
  const { actions, session, host } = view;
  const { tick, score } = session.run.state;
  const studio = actions.studio();
  const gains = await gainsOf(studio, session.run);
  keepsake.shape = shapeOf(gains, tick);
  const still = await photograph(studio, session, bestTick(gains, tick));
  const styled = host.root.querySelector('.heading');
  if (!still || !styled) throw new Error('The run is no longer on show.');
  const site = new URL(hostPage(view)).host;
  const card = drawCard(
    still,
    { title: titleOf(view), score, metal: METALS[medalsEarned(ending.session.run) - 1], site },
    styled,
  );
  const png = await new Promise<Blob | null>((resolve) => card.toBlob(resolve));
  if (!png) throw new Error('The picture could not be encoded.');
  const { File } = windowOf(host.element);
  Object.assign(keepsake, { card, file: new File([png], `${host.tag}-${score}.png`, { type: png.type }) });
}

/** What is ready so far. The first call sets about making it. */
export function keepsakeOf(view: RunContext, ending: Ending): Keepsake {
  const known = keepsakes.get(ending);
  if (known) return known;
  const keepsake: Keepsake = {};
  keepsakes.set(ending, keepsake);
  make(view, ending, keepsake)
    // The link and the words can still be shared.
    .catch(() => (keepsake.hasFailed = true))
    .finally(view.actions.refresh);
  return keepsake;
}

/** The result of a daily game. It has no replay, which would give the day's game away. */
export function dailyResult(view: RunContext, { daily, session }: Ending, { shape }: Keepsake): string {
  const line = (...parts: unknown[]): string => parts.filter(Boolean).join(' ');
  return [
    `${titleOf(view)} · ${daily?.day}`,
    line(
      MEDAL_SIGNS[medalsEarned(session.run) - 1],
      String(view.session.run.state.score),
      shape,
      daily && daily.streak > 1 && `🔥${daily.streak}`,
    ),
    hostPage(view),
  ].join('\n');
}
