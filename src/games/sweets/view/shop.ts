import type { GameObjRaw } from 'kaboom';
import type { RunView } from '../../../contract/cartridge.js';
import type { Kaboom } from '../../../contract/kaboom.js';
import type { Sprite } from '../../../contract/sprite.js';
import type { Batch } from '../../../contract/swarm.js';
import type { Vector } from '../../../core/motion.js';
import { colOf, rowOf } from '../rules/board.js';
import type { Ate, TableState } from '../rules/table.js';
import { room, tray } from './art/shop.js';
import { MOUTH_Y } from './art/sweetly.js';
import { Feast } from './feast.js';
import type { Grid } from './grid.js';
import { LAYER } from './layers.js';
import { type Layout, layOut } from './layout.js';
import { type Painters, Pictures } from './pictures.js';

/** A special swells for this long before it goes off. */
export const WIND_UP_SECONDS = 0.16;
/** The wall's tint as the day wears on: afternoon, sunset, dusk, night and dawn. */
const HOURS = [0xffffff, 0xffc08c, 0xb58ae0, 0x4a4a9e, 0xffe6a0];

/**
 * What every scene of both modes is built on. It lasts from scene to scene. A unit is a cell, and the camera's origin is
 * the middle of the top left one, so that particles survive a resize.
 */
export class Shop<State extends TableState = TableState> {
  readonly k: Kaboom;
  readonly run: RunView<State, Grid>;
  readonly layout: Layout;
  readonly pictures: Pictures;
  readonly mouth: Vector;
  readonly feast: Feast;
  readonly #room: Sprite;
  readonly #tray: Sprite;

  constructor(k: Kaboom, run: RunView<State, Grid>, painters: Painters, heroShare: number) {
    const layout = layOut(k.width(), k.height(), run.state, heroShare);
    const { x, y, size } = layout.hero;
    this.k = k;
    this.run = run;
    this.layout = layout;
    this.pictures = new Pictures(painters, run.own);
    this.mouth = this.fromView({ x, y: y + (size * MOUTH_Y) / 200 });
    this.feast = new Feast(this.mouth);
    this.#room = run.own.backdrop?.(layout.width, layout.height) ?? room(layout);
    this.#tray = tray(run.state.cols, run.state.rows, run.own.field?.());
    run.overlay?.cover(layout);
  }

  /** Where a place of the layout is for the camera. */
  fromView({ x, y }: Vector): Vector {
    const { board } = this.layout;
    return { x: x - board.x - 0.5, y: y - board.y - 0.5 };
  }

  pointOf(cell: number): Vector {
    return { x: colOf(this.run.state, cell), y: rowOf(this.run.state, cell) };
  }

  /** Adds a swarm. One that shows the board is hidden in a pause. */
  addSwarm(layer: number, draw: (batch: Batch, time: number) => void): GameObjRaw {
    const { k, run } = this;
    const isConcealed = (): boolean => run.concealed && layer > LAYER.tray;
    return k.add([k.swarm((batch) => isConcealed() || draw(batch, k.time())), k.z(layer)]);
  }

  /** Begins a scene. `hourNow` gives a place in `HOURS`. */
  open(hourNow: () => number): void {
    const { k, run, layout, feast } = this;
    const { cols, rows } = run.state;
    const middle = this.fromView({ x: layout.width / 2, y: layout.height / 2 });
    const tintNow = (): ReturnType<typeof k.rgb> => k.Color.fromHex(HOURS[hourNow()]);
    k.camScale(k.vec2(layout.cellPx));
    k.camPos(k.vec2(middle.x, middle.y));
    // It is fixed, so that no shake shows its edge.
    const wall = k.add([
      k.painted(this.#room),
      k.pos(k.center()),
      k.scale(layout.cellPx),
      k.color(tintNow()),
      k.fixed(),
      k.z(LAYER.room),
    ]);
    wall.onUpdate(() => {
      wall.color = wall.color.lerp(tintNow(), Math.min(1, 2 * k.dt()));
      feast.update(k.time(), k.dt());
    });
    k.add([k.painted(this.#tray), k.pos((cols - 1) / 2, (rows - 1) / 2), k.z(LAYER.tray)]);
    this.addSwarm(LAYER.flights, (batch, time) => feast.draw(batch, time, run.calm));
  }

  /** Sends a mouthful flying, each sweet to her mouth unless `goalOf` gives it another place. */
  serve({ eaten, blasts }: Ate, goalOf?: (cell: number) => Vector | undefined): void {
    const start = this.k.time() + (blasts.length ? WIND_UP_SECONDS : 0);
    [...eaten].forEach(([cell, sweet], order) => {
      const since = start + (0.14 * order) / eaten.size;
      this.feast.serve({
        sprite: this.pictures.sweet(sweet),
        from: this.pointOf(cell),
        to: goalOf?.(cell),
        since,
      });
    });
  }
}
