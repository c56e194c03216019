import type { GameObjRaw } from 'kaboom';
import type { RunView } from '../../../contract/cartridge.js';
import type { Kaboom } from '../../../contract/kaboom.js';
import { approach, clamp } from '../../../kit/motion.js';
import type { SweetsState } from '../rules/state.js';
import { meter, shop } from './art/shop.js';
import { MOUTH_Y } from './art/sweetly.js';
import { BoardPainter } from './draw-board.js';
import { addConfetti, addEffects, cheer } from './effects.js';
import { Feast } from './feast.js';
import type { Grid } from './grid.js';
import { Hero } from './hero.js';
import { LAYER } from './layers.js';
import { layOut } from './layout.js';

/** A unit is a cell, and the camera's origin is the middle of the top left one, so that particles survive a resize. */
export function scenes(k: Kaboom, run: RunView<SweetsState, Grid>): void {
  const { state } = run;
  const layout = layOut(k.width(), k.height(), state.cols, state.rows);
  const origin = k.vec2(layout.board.x + 0.5, layout.board.y + 0.5);
  const mouth = k.vec2(layout.hero.x, layout.hero.y + (layout.hero.size * MOUTH_Y) / 200).sub(origin);
  const pictures = {
    room: shop(layout, state.cols, state.rows),
    empty: meter(layout, false),
    full: meter(layout, true),
  };
  const board = new BoardPainter(state);
  const feast = new Feast(mouth);
  const hero = new Hero(k, run, layout.hero);
  run.overlay?.cover(layout);

  function addMeter(room: GameObjRaw): void {
    const { x, y, width } = layout.meter;
    let shareShown = clamp(state.score / state.goal);
    const bar = room.add([k.painted(pictures.empty), k.pos(x, y)]);
    bar.onUpdate(() => (shareShown = approach(shareShown, clamp(state.score / state.goal), 6, k.dt())));
    bar.onDraw(() => {
      if (!shareShown) return;
      const quad = k.quad(0, 0, shareShown, 1);
      k.drawPainted(pictures.full, {
        pos: k.vec2(-width / 2, 0),
        anchor: 'left',
        quad,
        width: width * shareShown,
      });
    });
  }

  /** It is fixed, so only the sweets shake. */
  function addRoom(): void {
    const room = k.add([k.scale(layout.cellPx), k.fixed(), k.z(LAYER.shop)]);
    room.add([k.painted(pictures.room), k.pos(layout.width / 2, layout.height / 2)]);
    hero.addTo(
      room,
      () => feast.mouthAt(k.time()),
      () => cheer(run, mouth, layout),
    );
    addMeter(room);
  }

  function addBoard(): void {
    const sweets = k.swarm((batch) =>
      board.draw(batch, {
        blend: run.blend,
        time: k.time(),
        calm: run.calm,
        picked: run.overlay?.picked ?? null,
      }),
    );
    k.add(['concealable', sweets, k.z(LAYER.board)]);
    run.onCue((cue) => cue.type === 'ate' && cue.made.forEach((sweet) => board.welcome(sweet, k.time())));
  }

  function openTheShop(): void {
    k.camScale(k.vec2(layout.cellPx));
    k.camPos(k.vec2(layout.width / 2, layout.height / 2).sub(origin));
    k.onUpdate(() => feast.update(k.time()));
    addRoom();
    addBoard();
    addEffects(k, run, feast);
  }

  k.scene('play', () => {
    openTheShop();
    k.onUpdate('concealable', (object) => (object.hidden = run.concealed));
  });

  k.scene('won', () => {
    openTheShop();
    addConfetti(k, run, layout);
  });

  k.scene('over', openTheShop);
}
