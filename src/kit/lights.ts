import type { Sprite } from '../contract/sprite.js';
import { fill, oval, radial, sprite, stroke } from './paint.js';

// White, to be tinted. `size` is in the scene's units.

export const halo = (size: number): Sprite =>
  sprite(size, size, (context) => {
    fill(
      context,
      oval(0, 0, size / 2),
      radial(context, 0, 0, size / 2, '#fff', '#fff8', '#fff3', '#ffffff0d', '#fff0'),
    );
  });

export const twinkle = (size: number): Sprite =>
  sprite(size, size, (context) => {
    context.scale(size / 20, size / 20);
    fill(context, 'M0-10Q1-1 10 0Q1 1 0 10Q-1 1-10 0Q-1-1 0-10', '#fff');
  });

export const ring = (size: number): Sprite =>
  sprite(size, size, (context) => stroke(context, oval(0, 0, size * 0.47), '#fff', size * 0.04));
