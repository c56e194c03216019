import type { Kaboom } from '../../../../contract/kaboom.js';
import type { Batch } from '../../../../contract/swarm.js';
import { type Ball, HALF_HEIGHT, HALF_WIDTH } from '../../rules/break/state.js';
import { atFullBrightness, blend, WHITE } from '../colours.js';
import { Grid } from '../grid.js';
import { LAYER } from '../layers.js';
import { addSky } from '../sky.js';
import * as art from './art.js';
import { addBalls, costumesIn } from './balls.js';
import { effectsOn } from './effects.js';
import { addGhost } from './ghost.js';
import { GLYPHS } from './labels.js';
import { addShip } from './ship.js';
import { framing, type Run, shine, type Table } from './table.js';

const CELL = 24;
/** After a win, a wave crosses the table at this many units a second, and bursts every rock. */
const SWEEP_SPEED = 420;

function drawCushions(batch: Batch, colour: number): void {
  const look = { tint: blend(colour, WHITE, 0.25), glow: true };
  for (const side of [-1, 1]) {
    const [x, y] = [side * HALF_WIDTH, side * HALF_HEIGHT];
    batch.line(art.RAIL, x, y, -x, y, look);
    batch.line(art.RAIL, x, y, x, -y, look);
    // The sights of a billiard table.
    for (let sight = -4; sight <= 4; sight++) {
      shine(batch, art.DOT, { x: (sight * x) / 4, y }, WHITE, 0.8, 0.7);
      if (sight % 2 === 0) shine(batch, art.DOT, { x, y: (sight * y) / 4 }, WHITE, 0.8, 0.7);
    }
  }
}

export function scenes(k: Kaboom, run: Run): void {
  const { zoom, isTurned } = framing(k.width(), k.height());
  const grid = new Grid(2 * HALF_WIDTH, 2 * HALF_HEIGHT, CELL);
  const table: Table = {
    k,
    run,
    grid,
    accent: atFullBrightness(run.accent),
    upright: isTurned ? Math.PI / 2 : 0,
  };
  const costumes = costumesIn(table.accent, run.own.hazard);
  const effects = effectsOn(table);

  function layTable(): void {
    const { state } = run;
    k.camScale(k.vec2(zoom));
    k.camRot(isTurned ? -90 : 0);
    k.camPos(0, 0);
    // Painting one in mid-play would drop a frame.
    for (const picture of [...Object.values(costumes).flat(), ...GLYPHS, art.BARBS]) k.painted(picture);
    const colour = addSky(k, run.own, () => ({
      wave: state.wave,
      since: state.tick - state.waveBeganAt,
      calm: run.calm,
    }));
    const drawCloth = (batch: Batch): void => {
      grid.draw(batch, colour(), k.time(), run.calm);
      drawCushions(batch, colour());
    };
    k.add([k.swarm(drawCloth), k.z(LAYER.grid)]);
    effects.add();
  }

  k.scene('play', () => {
    layTable();
    addBalls(table, costumes);
    addShip(table);
    addGhost(table);
  });

  k.scene('over', () => {
    layTable();
    addBalls(table, costumes, (ball) => !ball.isGone && ball.kind !== 'shard' && ball.kind !== 'blast');
    if (!run.state.ship.wrecked) addShip(table);
  });

  k.scene('won', () => {
    const isAhead = (ball: Ball): boolean => ball.x + HALF_WIDTH > (run.sinceEnd - 0.5) * SWEEP_SPEED;
    let standing = run.state.balls.filter(isAhead);
    layTable();
    addBalls(table, costumes, (ball) => !ball.isGone && isAhead(ball));
    addShip(table);
    k.onUpdate(() => {
      for (const ball of standing)
        if (!isAhead(ball)) effects.burst(ball, art.HEAT[ball.id % art.HEAT.length], 1.5);
      standing = standing.filter(isAhead);
    });
  });
}
