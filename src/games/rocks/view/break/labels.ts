import type { Batch } from '../../../../contract/swarm.js';
import type { Vector } from '../../../../core/motion.js';
import { clamp, overshoot } from '../../../../kit/motion.js';
import { sprite, stroke } from '../../../../kit/paint.js';
import { HALF_HEIGHT, HALF_WIDTH } from '../../rules/break/state.js';
import { ADVANCE, pathOf } from '../lettering.js';
import { along } from './table.js';

const UNIT = 6;
const ROOM = 50;
const SECONDS = 1.1;
/** The room that is left for the banner, at the top. */
const HEADROOM = 105;
const CHARACTERS = '0123456789×+−▸/';

export const GLYPHS = [...CHARACTERS].map((character) =>
  sprite(8 * UNIT, 10 * UNIT, (context) => {
    context.scale(UNIT, UNIT);
    context.translate(-2, -3);
    stroke(context, pathOf(character, 0), '#000b', 2.6);
    stroke(context, pathOf(character, 0), '#fff', 1.15);
  }),
);

interface Label extends Vector {
  text: string;
  tint: number;
  scale: number;
  since: number;
  owner: unknown;
}

const halfWidthOf = ({ text, scale }: Label): number => (text.length * ADVANCE * UNIT * scale) / 2;

/** Figures that pop up on the table. They stay upright when the picture is turned, and clear of its edges and the banner. */
export class Labels {
  #labels: Label[] = [];
  readonly #angle: number;

  constructor(angle: number) {
    this.#angle = angle;
  }

  /** It takes the place of any other label of the same `owner`, and of any that it would cover. */
  add(wanted: Label): void {
    const label = { ...wanted, ...this.#placeOf(wanted) };
    const isClear = (other: Label): boolean => {
      const apart = [Math.abs(other.x - label.x), Math.abs(other.y - label.y)];
      const [across, down] = this.#angle ? apart.reverse() : apart;
      return down > ROOM || across > halfWidthOf(other) + halfWidthOf(label);
    };
    this.#labels = [...this.#labels.filter((other) => other.owner !== label.owner && isClear(other)), label];
  }

  #placeOf(label: Label): Vector {
    const angle = this.#angle;
    const [long, short] = [halfWidthOf(label) + 8, 50];
    const [across, down] = [HALF_WIDTH - (angle ? short : long), HALF_HEIGHT - (angle ? long : short)];
    return {
      x: clamp(label.x, -across, angle ? HALF_WIDTH - HEADROOM : across),
      y: clamp(label.y, angle ? -down : HEADROOM - HALF_HEIGHT, down),
    };
  }

  draw(batch: Batch, time: number): void {
    const angle = this.#angle;
    this.#labels = this.#labels.filter(({ since }) => time - since < SECONDS);
    for (const label of this.#labels) {
      const { text, tint, since } = label;
      const age = (time - since) / SECONDS;
      const scale = label.scale * (0.6 + 0.4 * overshoot(age * 7));
      const pitch = ADVANCE * UNIT * scale;
      const middle = along(label, angle - Math.PI / 2, 22 * age);
      [...text].forEach((character, at) => {
        const { x, y } = along(middle, angle, (at - (text.length - 1) / 2) * pitch);
        batch.sprite(GLYPHS[CHARACTERS.indexOf(character)], x, y, { tint, scale, angle, alpha: 4 - 4 * age });
      });
    }
  }
}
