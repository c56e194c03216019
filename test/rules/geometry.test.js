import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { cos, sin } from '../../src/core/angles.js';
import { after, firstOf, Neighbours } from '../../src/core/neighbours.js';
import { overlap, sweptInto } from '../../src/core/polygon.js';
import { holds } from '../support/properties.js';

describe('exact geometry', () => {
  it('has a sine and cosine within 1e-11 of the engine’s', () => {
    holds(
      [fc.double({ min: -1000, max: 1000, noNaN: true })],
      (angle) => {
        assert.ok(
          Math.abs(sin(angle) - Math.sin(angle)) < 1e-11 && Math.abs(cos(angle) - Math.cos(angle)) < 1e-11,
        );
      },
      1000,
    );
  });

  const notched = {
    outline: [-20, -20, 20, -20, 20, -8, 0, 0, 20, 8, 20, 20, -20, 20],
    radius: 29,
    angle: 0,
  };
  const speck = { outline: [2, 0, -2, 2, -2, -2], radius: 3, angle: 0 };

  it('follows an outline, not a circle round it, and turns with it', () => {
    const turned = { ...notched, angle: Math.PI / 2 };
    assert.deepEqual(
      [notched, turned].map((shape) => sweptInto(shape, 15, 0, -1, 0)),
      [false, true],
    );
    assert.deepEqual(
      [notched, turned].map((shape) => overlap(shape, speck, 15, 0)),
      [false, true],
    );
    assert.ok(overlap(speck, notched, 10, 0));
  });

  it('catches a point that passes right through within a tick', () => {
    assert.deepEqual(
      [0, 3].map((y) => sweptInto(speck, 10, y, 20, 0)),
      [true, false],
    );
  });
});

describe('neighbours', () => {
  const near = fc.double({ min: -300, max: 300, noNaN: true });
  const places = fc.array(fc.record({ x: near, y: near }), { minLength: 1, maxLength: 32 });
  // A probe that burns its engine for two hours gets farther than 2 to the 32nd.
  const origin = fc.constantFrom(0, 2 ** 31, -(2 ** 32), 6e9);
  const indicesIn = (set) => (set ? [firstOf(set), ...indicesIn(set & (set - 1))] : []);

  it('miss nothing within reach, and come in the order of their list', () => {
    holds(
      [places, origin, fc.constantFrom(8, 50, 128)],
      (offsets, from, reach) => {
        const things = offsets.map(({ x, y }) => ({ x: from + x, y: y - from }));
        const neighbours = new Neighbours(reach);
        neighbours.place(things);
        things.forEach((thing, at) => {
          const isNear = (other) => Math.hypot(things[other].x - thing.x, things[other].y - thing.y) < reach;
          const found = indicesIn(after(neighbours.near(thing), at));
          const wanted = [...things.keys()].filter((other) => other > at && isNear(other));
          assert.deepEqual(found.filter(isNear), wanted);
        });
      },
      300,
    );
  });

  it('leave out what is far away, and what was placed before', () => {
    const neighbours = new Neighbours(8);
    const at = (x, y) => ({ x, y });
    neighbours.place([at(0, 0), at(0, 0), at(0, 0)]);
    neighbours.place([at(40, 0), at(3, 3), at(0, 40)]);
    assert.deepEqual(indicesIn(neighbours.near(at(0, 0))), [1]);
  });
});
