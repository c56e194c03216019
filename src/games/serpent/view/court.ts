import type { RunView } from '../../../contract/cartridge.js';
import type { Kaboom } from '../../../contract/kaboom.js';
import type { Sprite } from '../../../contract/sprite.js';
import type { SerpentState } from '../rules/state.js';
import { addJungle } from './jungle.js';
import { LAYER } from './layers.js';

const SUNLIGHT = 0xfff0d0;

export function addCourt(k: Kaboom, run: RunView<SerpentState>, floor: Sprite): void {
  const { cols, rows } = run.state;
  const sunlight = k.color(k.Color.fromHex(run.own.paintFloor ? 0xffffff : SUNLIGHT));
  k.add([k.painted(floor), k.pos((cols - 1) / 2, (rows - 1) / 2), sunlight, k.z(LAYER.court)]);
  addJungle(k, run, cols, rows);
}
