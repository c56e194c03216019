import type { Kaboom } from './kaboom.js';
import type { PosterArt } from './lit.js';
import type { Sprite } from './sprite.js';
import type { Words } from './words.js';

/** Shown by marks round a picture, since we can't move its face: snores, a drop of sweat, stars, sparkles or hearts. */
export type Mood = 'asleep' | 'glum' | 'hurt' | 'happy' | 'thrilled';

/** What a game does to a host's picture, so that it says what our own art would. Colours are 0xRRGGBB. */
export interface Finish {
  /** An edge round its shape, for danger, a kind or a player. Without one, only a photo or a very dark picture has an edge, which is white. */
  rim?: number;
  /** It hurts: it stands on a dark ball of thorns with an edge of this colour, which fills the size whatever its shape. */
  thorns?: number;
  /** Laid over it, for a flash. */
  wash?: number;
  /** The marks reach a quarter of the size beyond each side. */
  mood?: Mood;
  /** It is a craft, which points along x. Its top is turned that way, and a wedge of this colour stands before it. */
  nose?: number;
}

/** As much of a run as a hero reacts to. */
export interface Happenings<Type extends string> {
  readonly state: { outcome?: string | null };
  onCue(action: (cue: { type: Type }) => void): void;
}

/** An image or an emoji from one of the element's slots. */
export interface OwnPicture {
  /** Its `alt` or its label, which may be empty. */
  readonly name: string;
  /** Its average colour, for crumbs and sparks. */
  readonly colour: number;
  /** The picture, fitted into a square of this size. Each size and finish is painted once, so animate by scale. */
  sprite(size: number, finish?: Finish): Sprite;
  /**
   * For one scene, makes a function that gives the present sprite. Each type of cue in `moods` brings its mood for a
   * moment, and a win or a loss brings one for good.
   */
  reacting<Type extends string>(
    k: Kaboom,
    run: Happenings<Type>,
    moods: Partial<Record<NoInfer<Type>, Mood>>,
    size: number,
    finish?: Finish,
  ): () => Sprite;
  /** The picture for the HUD or a screen, to be sized by CSS. A canvas can stand in only one place, so each `copy` has its own. */
  icon(copy: string): HTMLCanvasElement;
}

/** What the host page has put in place of a game's art. Where it has nothing, the game draws its own. */
export interface OwnArt {
  /** From `piece-1` on, with a gap for each that is missing. */
  readonly pieces?: readonly (OwnPicture | undefined)[];
  readonly hero?: OwnPicture;
  readonly hazard?: OwnPicture;
  /** The `backdrop`, cropped to cover this size. It is dimmed until it is about as light as `lightest`, from 0 to 1. */
  backdrop?(width: number, height: number, lightest?: number): Sprite;
  /** `--arcade-field`, darkened until it is no lighter than `lightest`, since what is drawn in light needs a dark field. */
  field?(lightest?: number): number;
  /** Puts the field's colour and the backdrop behind all else in a scene. Call `camScale` first. Missing without both. */
  addScenery?(k: Kaboom, lightest: number): void;
  /**
   * Paints a chequer of unit cells round the origin, in the field's colour or else in `plain`. It replaces what was
   * there, and lets the scenery show through. Missing without a field or a backdrop.
   */
  paintFloor?(context: CanvasRenderingContext2D, cols: number, rows: number, plain: number): void;
  /** The pictures' names, by the keys that the cartridge's `slotWords` gives. */
  readonly names?: Words;
}

/** What a game shows and says when the host has replaced its hero, if its own poster and words are about that hero. */
export interface WithoutHero {
  artFor(mode: string): PosterArt;
  /** `language` is empty for English. Never rejects. */
  wordsFor(mode: string, language: string): Promise<Words>;
}
