import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { LETHAL_RADIUS } from '../../src/games/bomb/rules/bombs.js';
import { drawRings } from '../../src/games/bomb/view/rings.js';
import { Shaft } from '../../src/games/bomb/view/shaft.js';
import { near } from '../support/properties.js';

describe('the rings of classic Bomb Descent', () => {
  const rings = [50, 62, 70].map((x, at) => ({ x, y: 60 + at * 5, isLate: true, alpha: 1 }));
  const drawn = [];
  drawRings({ sprite: (_, x, y, look) => drawn.push({ x, y, ...look }) }, rings);
  const toNearest = ({ x, y }) => Math.min(...rings.map((ring) => Math.hypot(ring.x - x, ring.y - y)));

  it('have one edge, with none of it inside another ring', () => {
    const dots = drawn.filter(({ scale }) => !scale);
    assert.ok(dots.length > 144);
    for (const dot of dots) near(toNearest(dot), LETHAL_RADIUS, 1.5);
  });

  it('tint what they share only once', () => {
    const spans = drawn.filter(({ scale, y }) => scale && y === 65.5);
    const [left, right] = [-1, 1].map(
      (way) => way * Math.max(...spans.map(({ x, scale }) => way * x + scale / 2)),
    );
    near(
      spans.reduce((sum, { scale }) => sum + scale, 0),
      right - left,
    );
  });
});

describe('the shaft’s camera', () => {
  function shaftPx(width, height) {
    const k = { width: () => width, height: () => height, pixelRatio: () => 1, vec2: (x, y) => ({ x, y }) };
    return (128 * width) / new Shaft(k, 128, 128).width;
  }

  it('keeps pixels even where that costs little, and otherwise fills a low window', () => {
    near(shaftPx(600, 270), 256);
    near(shaftPx(600, 230), 230);
  });
});
