// The marks by which any picture shows a feeling. The picture fills a field from -100 to 100, and they reach to 150.
import type { Mood } from '../contract/own-art.js';
import type { Context } from './canvas.js';

const EDGE = '#2a1830';
const SNORE = 'M-14-16H15V-8L-3 9H15V17H-15V9L3-8H-14z';
const DROP = 'M0-24Q17 0 17 9A17 17 0 0 1-17 9Q-17 0 0-24';
const STAR = 'M0-22L6-8 21-7 10 4 13 19 0 11-13 19-10 4-21-7-6-8z';
const SPARKLE = 'M0-24Q4-4 24 0Q4 4 0 24Q-4 4-24 0Q-4-4 0-24';
const HEART = 'M0 20Q-26 2-21-11Q-12-26 0-10Q12-26 21-11Q26 2 0 20';

/** Each mood's shape and colour, and each mark's x, y and scale. */
const MARKS: Record<Mood, [shape: string, colour: string, ...places: number[][]]> = {
  asleep: [SNORE, '#cfe4ff', [72, -84, 0.8], [112, -118, 1.25]],
  glum: [DROP, '#7fd4ff', [92, -72, 1.3]],
  hurt: [STAR, '#ffd83d', [-72, -100, 1.1], [0, -122, 1], [72, -100, 1.1]],
  happy: [SPARKLE, '#ffe56b', [96, -88, 1.3], [-102, -58, 0.85]],
  thrilled: [HEART, '#ff4f93', [102, -90, 1.4], [-104, -72, 1.1], [124, -28, 0.75]],
};

export function paintMood(context: Context, mood: Mood): void {
  const [shape, colour, ...places] = MARKS[mood];
  const path = new Path2D(shape);
  Object.assign(context, { fillStyle: colour, strokeStyle: EDGE, lineWidth: 6, lineJoin: 'round' });
  for (const [x, y, scale] of places) {
    context.save();
    context.translate(x, y);
    context.rotate(x / 400);
    context.scale(scale, scale);
    context.stroke(path);
    context.fill(path);
    context.restore();
  }
}
