import type { RunView } from '../../../../contract/cartridge.js';
import type { Kaboom } from '../../../../contract/kaboom.js';
import type { Batch } from '../../../../contract/swarm.js';
import { moodOf, rules } from '../../rules/sweet-tooth/rules.js';
import { isOrdered, isToothache, type ToothState } from '../../rules/sweet-tooth/state.js';
import { isFlavour } from '../../rules/board.js';
import { isBesidePlaque } from '../../rules/sweet-tooth/swaps.js';
import { plate } from '../art/shop.js';
import { addBoard, type Staging } from '../draw-board.js';
import type { Grid } from '../grid.js';
import { addHero } from '../hero.js';
import { addHint } from '../hint.js';
import { LAYER } from '../layers.js';
import { Shop } from '../shop.js';
import { TOOTH_PAINTERS } from './art.js';
import { addBubble, layOutPanel } from './panel.js';
import { coursesOf } from '../../rules/sweet-tooth/orders.js';
import { fetchSpectacle, spectacle } from './spectacle-loader.js';

const HERO_SHARE = 0.47;
const ORDERED = plate('#8f66f0', '#c4a8ff');
const SAFE = plate('#3a5a8c', '#3f8aa0');
const SHADE = 0xe6e6f4;
/** How long plaque takes to drip from her onto the board. */
const DRIP_SECONDS = 0.3;

export function scenes(k: Kaboom, run: RunView<ToothState, Grid>): void {
  const { state } = run;
  const shop = new Shop(k, run, TOOTH_PAINTERS, HERO_SHARE);
  const panel = layOutPanel(shop);

  /** What would stain her shrinks into the shade. */
  const shadeUnwanted: Staging = ({ kind, special }, place) => {
    if (special || !isFlavour(kind) || kind === 'ice-cream' || state.rushLeft) return;
    if (isToothache(state.order) || isOrdered(state, kind)) return;
    place.swell *= 0.82;
    place.tint = SHADE;
  };

  /** The cells of what she has ordered light up once their sweets have landed. In a toothache, those beside plaque do. */
  function drawPlates(batch: Batch): void {
    state.cells.forEach((sweet, cell) => {
      if (!sweet) return;
      const { x, y } = shop.pointOf(cell);
      const isWanted = isToothache(state.order)
        ? isFlavour(sweet.kind) && isBesidePlaque(state, [cell])
        : isOrdered(state, sweet.kind);
      const lit = isWanted ? ORDERED : sweet.kind === 'ice-cream' && SAFE;
      if (lit && (state.phase !== 'falling' || sweet.fromRow === y)) batch.sprite(lit, x, y);
    });
  }

  function openTheShop(): void {
    shop.open(() => coursesOf(state));
    const hero = addHero(shop, () => moodOf(state), state.outcome === 'over');
    const welcome = addBoard(shop, shadeUnwanted);
    shop.addSwarm(LAYER.plates, drawPlates);
    const hold = addBubble(shop, panel);
    addHint(shop, () => state.hint, true);
    run.onCue((cue) => {
      if (cue.type === 'swapped') void fetchSpectacle();
      if (cue.type === 'filled') hold(cue.order);
      if (cue.type === 'turned') {
        const sweet = state.cells[cue.cell];
        if (sweet) welcome(sweet, cue.kind === 'plaque' ? DRIP_SECONDS : 0);
      }
      if (cue.type !== 'ate') return;
      let nth = 0;
      cue.made.forEach((sweet) => welcome(sweet, 0));
      shop.serve(cue, (cell) => {
        const craving = cue.served.get(cell);
        return craving === undefined ? undefined : panel.placeOf(cue.order, craving, nth++);
      });
    });

    const dress = (): void =>
      spectacle?.addSpectacle({ shop, hero, panel, dripSeconds: DRIP_SECONDS, medals: rules.medals });
    if (spectacle) return dress();
    if (state.score || state.outcome || !run.overlay) void fetchSpectacle();
    const waiting = k.onUpdate(() => {
      if (!spectacle) return;
      waiting.cancel();
      dress();
    });
  }

  for (const name of ['play', 'won', 'over']) k.scene(name, openTheShop);
}
