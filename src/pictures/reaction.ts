// How a replaced hero feels about what has just happened.
import type { Kaboom } from '../contract/kaboom.js';
import type { Happenings, Mood } from '../contract/own-art.js';

/** A mood gives way early only to one that lasts as long, so a small gain never hides a hit. */
const SECONDS: Record<Mood, number> = { happy: 0.6, asleep: 1, glum: 1, thrilled: 1.2, hurt: 1.5 };

/** Listens until the scene changes. The function that it returns gives the present mood. */
export function reactionTo<Type extends string>(
  k: Kaboom,
  run: Happenings<Type>,
  moods: Partial<Record<Type, Mood>>,
): () => Mood | undefined {
  let last: Mood | undefined;
  let endsAt = 0;

  function moodNow(): Mood | undefined {
    const { outcome } = run.state;
    if (outcome === 'won') return 'thrilled';
    if (outcome) return last === 'hurt' ? last : 'glum';
    return k.time() < endsAt ? last : undefined;
  }

  run.onCue(({ type }) => {
    const next = moods[type];
    if (!next || (last && k.time() < endsAt && SECONDS[last] > SECONDS[next])) return;
    last = next;
    endsAt = k.time() + SECONDS[next];
  });
  return moodNow;
}
