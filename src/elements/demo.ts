import type { Runner } from '../contract/runner.js';
import type { CabinetLoader } from './cabinet-loader.js';

/** Starts a game's demo if it `isDue`, and still is once its files have come. It loads only on a page that has one. */
export function startDemo(loader: CabinetLoader, isDue: () => boolean): void {
  const { cabinet, isLoading } = loader;
  const isWanted = (): boolean => isDue() && !matchMedia('(prefers-reduced-motion)').matches;
  if (!isWanted() || isLoading || cabinet?.isDemo) return;
  const begin = (arrived: Runner): unknown => isWanted() && arrived.startDemo();
  if (cabinet) begin(cabinet);
  else void loader.load(begin);
}
