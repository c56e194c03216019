import type { Runner } from '../contract/runner.js';
import type { CabinetLoader } from './cabinet-loader.js';

/** Starts a game's demo if it `isDue`, and still is once its files have come. It loads only on a page that has one. */
export function startDemo(loader: CabinetLoader, isDue: () => boolean): void {
  const isWanted = (): boolean =>
    isDue() &&
    !loader.isLoading &&
    !loader.cabinet?.isDemo &&
    !matchMedia('(prefers-reduced-motion)').matches;
  if (!isWanted()) return;
  const begin = (arrived: Runner): void => arrived.startDemo(() => arrived === loader.cabinet && isWanted());
  if (loader.cabinet) begin(loader.cabinet);
  else void loader.load(begin);
}
