import { cos, sin, TURN } from './angles.js';
import { length, nearestPass } from './motion.js';
import type { Random } from './random.js';

/** The corners of a shape about its own centre, as x, y, x, y and so on. */
export type Outline = readonly number[];

export interface Shape {
  outline: Outline;
  angle: number;
  /** No corner is farther from the centre than this. */
  radius: number;
}

/** Corners at random distances, from `least` of the radius to all of it. */
export function jaggedOutline(random: Random, corners: number, radius: number, least: number): Outline {
  const outline: number[] = [];
  for (let corner = 0; corner < corners; corner++) {
    const angle = ((corner + random.between(-0.35, 0.35)) * TURN) / corners;
    // Notches any closer together would make a star, not a rock.
    const isNotch = corner % 4 === 1 && random.chance(0.8);
    const distance = radius * (isNotch ? random.between(least, least + 0.15) : random.between(0.82, 1));
    outline.push(cos(angle) * distance, sin(angle) * distance);
  }
  return outline;
}

function placed(points: Outline, angle: number, x: number, y: number): number[] {
  const [c, s] = [cos(angle), sin(angle)];
  return points.map((_, at) =>
    at % 2 ? y + points[at - 1] * s + points[at] * c : x + points[at] * c - points[at + 1] * s,
  );
}

function contains(points: Outline, x: number, y: number): boolean {
  let inside = false;
  for (let at = 0, last = points.length - 2; at < points.length; last = at, at += 2) {
    const [ax, ay, bx, by] = [points[at], points[at + 1], points[last], points[last + 1]];
    if (ay > y !== by > y && x < ax + ((y - ay) * (bx - ax)) / (by - ay)) inside = !inside;
  }
  return inside;
}

function crossesEdge(points: Outline, x: number, y: number, toX: number, toY: number): boolean {
  const [dx, dy] = [toX - x, toY - y];
  for (let at = 0, last = points.length - 2; at < points.length; last = at, at += 2) {
    const [ex, ey] = [points[at] - points[last], points[at + 1] - points[last + 1]];
    const [ox, oy] = [points[last] - x, points[last + 1] - y];
    const cross = dx * ey - dy * ex;
    const along = (ox * ey - oy * ex) / cross;
    const alongEdge = (ox * dy - oy * dx) / cross;
    if (along >= 0 && along <= 1 && alongEdge >= 0 && alongEdge <= 1) return true;
  }
  return false;
}

/** Whether a point met a shape on its way to `x`, `y` by `vx`, `vy`, all as seen from the shape. */
export function sweptInto(shape: Shape, x: number, y: number, vx: number, vy: number): boolean {
  if (nearestPass(x, y, vx, vy, -1, 0) > shape.radius) return false;
  const [fromX, fromY, toX, toY] = placed([x - vx, y - vy, x, y], -shape.angle, 0, 0);
  return contains(shape.outline, toX, toY) || crossesEdge(shape.outline, fromX, fromY, toX, toY);
}

/** Whether two shapes overlap, with the second's centre at `x`, `y` from the first's. */
export function overlap(first: Shape, second: Shape, x: number, y: number): boolean {
  if (length(x, y) > first.radius + second.radius) return false;
  const a = placed(first.outline, first.angle, 0, 0);
  const b = placed(second.outline, second.angle, x, y);
  for (let at = 0, last = b.length - 2; at < b.length; last = at, at += 2) {
    if (crossesEdge(a, b[last], b[last + 1], b[at], b[at + 1])) return true;
  }
  return contains(a, b[0], b[1]) || contains(b, a[0], a[1]);
}
