import type { Mood, OwnPicture } from '../../../../contract/own-art.js';
import { apart, type Context } from '../../../../kit/paint.js';
import { type Mouth, paintBody, paintFace } from './sweetly.js';

/** What a host's hero shows of each of her moods. */
export const MOODS: (Mood | undefined)[] = ['glum', 'glum', undefined, 'happy', 'thrilled'];
/** A host's hero stands where she does, under her hats. Both are on her field of 200. */
export const OWN_HERO = { size: 150, y: 14 };

interface Pose {
  mood: number;
  mouth?: Mouth;
  isAsleep?: boolean;
  isCrowned?: boolean;
}

/** Paints Sweetly whole, or the host's hero in her place. */
export function paintFigure(
  context: Context,
  own: OwnPicture | undefined,
  { mood, mouth = 'resting', isAsleep = false, isCrowned = false }: Pose,
): void {
  apart(context, () => {
    if (own) {
      context.translate(0, OWN_HERO.y);
      return own.sprite(OWN_HERO.size, { mood: isAsleep ? 'asleep' : MOODS[mood] }).paint(context);
    }
    paintBody(context, mood, isCrowned);
    paintFace(context, mood, mouth, isAsleep);
  });
}
