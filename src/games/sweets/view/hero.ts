import type { GameObjRaw } from 'kaboom';
import type { RunView } from '../../../contract/cartridge.js';
import type { Kaboom } from '../../../contract/kaboom.js';
import type { Sprite } from '../../../contract/sprite.js';
import { halo, twinkle } from '../../../kit/lights.js';
import { smooth } from '../../../kit/motion.js';
import { square } from '../../../kit/paint.js';
import { moodOf, type SweetsState } from '../rules/state.js';
import { type Mouth, paintBody, paintFace } from './art/sweetly.js';
import type { Layout } from './layout.js';

/** By mood: how far she leans and sags, and how fast and high she bobs. */
const BEARING = [
  { lean: -0.11, height: 0.9, rate: 1.3, hop: 0 },
  { lean: -0.05, height: 0.95, rate: 2, hop: 0 },
  { lean: 0, height: 1, rate: 3.2, hop: 0.008 },
  { lean: 0, height: 1, rate: 4.6, hop: 0.025 },
  { lean: 0, height: 1.02, rate: 5.6, hop: 0.035 },
];
const FEET = 0.44;

const BEST_MOOD = BEARING.length - 1;
const GLINTS = 4;

/** Sweetly, at one place and size. She is kept from scene to scene, with her pictures and the mood that she shows. */
export class Hero {
  readonly #k: Kaboom;
  readonly #run: RunView<SweetsState>;
  readonly #place: Layout['hero'];
  readonly #pictures = new Map<string, Sprite>();
  readonly #halo: Sprite;
  readonly #twinkle: Sprite;
  #mood: number;
  #cheeredAt = -Infinity;

  constructor(k: Kaboom, run: RunView<SweetsState>, place: Layout['hero']) {
    this.#k = k;
    this.#run = run;
    this.#place = place;
    this.#halo = halo(place.size / 2);
    this.#twinkle = twinkle(place.size / 6);
    this.#mood = moodOf(run.state);
  }

  /** `onCheer` is called as her mood rises. */
  addTo(shop: GameObjRaw, mouthNow: () => Mouth, onCheer: () => void): void {
    const k = this.#k;
    const { x, y, size } = this.#place;
    const aura = shop.add([k.painted(this.#halo), k.pos(x, y), k.scale(3.4), k.color(255, 230, 128)]);
    const body = shop.add([k.painted(this.#body()), k.pos(), k.rotate(0), k.scale(1)]);
    const face = shop.add([k.painted(this.#face(mouthNow())), k.pos(), k.rotate(0), k.scale(1)]);
    body.onUpdate(() => {
      const mouth = mouthNow();
      // She brightens when the sweets reach her, not when they leave the board.
      if (this.#mood < moodOf(this.#run.state) && mouth !== 'open') {
        this.#mood = moodOf(this.#run.state);
        this.#cheeredAt = k.time();
        onCheer();
      }
      const { angle, stretch, lift } = this.#posture(mouth);
      aura.hidden = this.#mood < BEST_MOOD;
      body.picture = this.#body();
      face.picture = this.#face(mouth);
      // She leans and stretches from her feet.
      body.pos = face.pos = k.vec2(
        x + Math.sin(angle) * size * FEET * stretch,
        y + size * (FEET * (1 - Math.cos(angle) * stretch) - lift),
      );
      body.angle = face.angle = k.rad2deg(angle);
      body.scale = face.scale = k.vec2(1 + (1 - stretch) / 2, stretch);
    });
    for (let index = 0; index < GLINTS; index++) this.#addGlint(shop, index);
  }

  #addGlint(shop: GameObjRaw, index: number): void {
    const k = this.#k;
    const { x, y, size } = this.#place;
    const side = index % 2 ? -1 : 1;
    const glint = shop.add([
      k.painted(this.#twinkle),
      k.pos(x + side * size * (0.3 + 0.04 * index), y - size * (0.36 - 0.05 * index)),
      k.scale(0),
      k.color(255, 194, 51),
    ]);
    glint.onUpdate(() => {
      glint.hidden = index >= (this.#mood - 2) * 2;
      glint.scaleTo(Math.max(0, Math.sin(k.time() * 3 + index * 1.9)));
    });
  }

  /** Her lean in radians, her height, and how far off the counter she is, as shares of her size. */
  #posture(mouth: Mouth): { angle: number; stretch: number; lift: number } {
    const time = this.#k.time();
    const { calm } = this.#run;
    const { lean, height, rate, hop } = BEARING[this.#mood];
    const cheer = calm ? 0 : Math.sin(Math.PI * smooth((time - this.#cheeredAt) / 0.55));
    const breath = Math.sin(time * rate);
    const munch = mouth === 'chewing' ? 0.03 * Math.sin(time * 26) : 0;
    return {
      angle: lean + (this.#mood > 2 && !calm ? 0.035 * Math.sin((time * rate) / 2) : 0),
      stretch: height + 0.014 * breath + munch + 0.06 * cheer,
      lift: calm ? 0 : hop * Math.max(0, breath) + 0.1 * cheer,
    };
  }

  #body(): Sprite {
    const mood = this.#mood;
    return this.#picture(`${mood}`, (context) => paintBody(context, mood));
  }

  #face(mouth: Mouth): Sprite {
    const mood = this.#mood;
    const blinking = this.#k.time() % 3.7 > (mood ? 3.57 : 3.1);
    return this.#picture(`${mood}${mouth}${blinking}`, (context) =>
      paintFace(context, mood, mouth, blinking),
    );
  }

  #picture(key: string, paint: Sprite['paint']): Sprite {
    const picture = this.#pictures.get(key) ?? square(this.#place.size, paint);
    this.#pictures.set(key, picture);
    return picture;
  }
}
