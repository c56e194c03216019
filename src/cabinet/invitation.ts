// The poster of a challenge. It loads apart from the cabinet, and only on a page that has one.
import type { Cartridge } from '../contract/cartridge.js';
import type { Host } from '../contract/host.js';
import { minutesAndSeconds } from '../core/duration.js';
import { modeOf } from '../core/modes.js';
import { playback, runOf } from '../core/playback.js';
import { decodeReplay } from '../core/replay.js';
import type { Run } from '../core/run.js';
import { invitation } from '../strings/en.js';
import { sayFrom } from '../strings/say.js';
import { linkedReplay } from './challenge-link.js';
import { termsOf } from './recorded-mode.js';
import { playInSlices } from './slices.js';

type CartridgeLoader = (mode: string) => Promise<{ cartridge: Cartridge }>;

/** Each element's rival, with their run once it has been played out. */
const rivals = new WeakMap<Element, { replay: string; run?: Run }>();

/** A replay holds no score, so the game's rules must find it. */
async function playOut(replay: string, { rules }: Cartridge, isWanted: () => boolean): Promise<Run> {
  const recording = decodeReplay(replay, [rules]);
  const run = runOf(recording);
  await playInSlices(run, playback(run, recording), isWanted);
  return run;
}

const rivalOf = (host: Host): string | null =>
  linkedReplay(host) ?? (host.setting('challenge') as string | null);

function post(host: Host): void {
  const rival = rivals.get(host.element);
  if (rival?.replay !== rivalOf(host)) return host.note('rival', undefined);
  const run = rival?.run;
  if (!run) return host.note('rival', '');
  const values = { score: run.state.score, time: minutesAndSeconds(run.state.tick) };
  host.note('rival', sayFrom(host.word, invitation)(run.ranksByTime ? 'timeToBeat' : 'toBeat', values));
}

/** Brings a poster into line with the page's link and the `challenge` attribute. Rejects for a damaged replay. */
export async function invite(host: Host, loadCartridge: CartridgeLoader): Promise<void> {
  const { element } = host;
  const replay = rivalOf(host);
  if (!replay || replay === rivals.get(element)?.replay) return post(host);
  const rival: { replay: string; run?: Run } = { replay };
  rivals.set(element, rival);
  post(host);
  // As any link to a part of a page does.
  if (linkedReplay(host)) element.scrollIntoView({ block: 'center' });
  const mode = modeOf(termsOf(host, replay).options);
  const [{ cartridge }] = await Promise.all([loadCartridge(mode), host.words.load('run')]);
  rival.run = await playOut(replay, cartridge, () => rivals.get(element) === rival);
  post(host);
}
