import { BUTTONS, defineGame, defineRules, sin } from '../../../dist/module/kit.js';

const LAST_TICK = 90;

/**
 * Defines a small game with no fault, but for what `changes` adds: `own` to its opening state, `onStep` to its step,
 * `onScene` and `onDraw` to its scene, `rules` to its rules, and all else to its definition.
 */
export function smallGame(tag, { own, onStep, onScene, onDraw, rules, ...definition } = {}) {
  return defineGame({
    rules: defineRules({
      tag,
      create: (options, random) => ({ x: 240, y: 0, stars: [3, 1, 2], ...own?.(options, random) }),
      step(state, input) {
        onStep?.(state, input);
        if (input & BUTTONS.left) state.x -= 2;
        if (input & BUTTONS.right) state.x += 2;
        state.y += sin(state.random.between(0, 3));
        if (state.tick % 30 === 0) state.cues.push('point');
        state.score += state.cues.length;
        if (state.tick === LAST_TICK) state.outcome = 'over';
      },
      ...rules,
    }),
    controls: { left: BUTTONS.left, right: BUTTONS.right },
    scenes(k, run) {
      k.scene('play', () => {
        onScene?.(k, run);
        k.onDraw(() => {
          onDraw?.(k, run);
          k.drawCircle({ pos: k.vec2(run.state.x, 240), radius: 30 });
        });
      });
    },
    ...definition,
  });
}
