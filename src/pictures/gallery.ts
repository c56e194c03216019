// A host's own pictures for a run. This file loads only on a page that has some, or that colours the field.
import type { Cartridge } from '../contract/cartridge.js';
import type { OwnArt, OwnPicture } from '../contract/own-art.js';
import { times } from '../core/times.js';
import { decode, type Decoded } from './decode.js';
import { figureOf } from './figure.js';
import { floorOf } from './floor.js';
import { backdropOf, fieldOf, sceneryOf } from './scenery.js';
import { slotted, type Slotted, warnOfPicture, watchSlots } from './slots.js';

const PIECE_SLOTS = times(5, (at) => `piece-${at + 1}`);
const SLOTS = [...PIECE_SLOTS, 'hero', 'hazard', 'backdrop'];
/** The longer side that is kept of each. */
const PX: Record<string, number | undefined> = { hero: 768, backdrop: 1600 };
const USUAL_PX = 384;
/** A run waits this long for its pictures. One that comes later takes its place then. */
const PATIENCE_MS = 4000;

interface Hanging {
  /** What the slot held. */
  source: string;
  isSettled: boolean;
  settled: Promise<unknown>;
  decoded?: Decoded;
}

/** An element gets a new gallery with each change of mode, and neither fetches nor warns again. */
const hangings = new WeakMap<Element, Map<string, Hanging>>();

function hang(element: Element, held: Slotted): Hanging {
  const bySlot = hangings.get(element) ?? new Map<string, Hanging>();
  const source = held.url || held.text;
  const before = bySlot.get(held.slot);
  if (before?.source === source) return before;
  const settled = decode(held, (held.url && PX[held.slot]) || USUAL_PX)
    .then(
      (decoded) => (hanging.decoded = decoded),
      (error: Error) => warnOfPicture(element, held, error.message),
    )
    .then(() => (hanging.isSettled = true));
  const hanging: Hanging = { source, isSettled: false, settled };
  hangings.set(element, bySlot.set(held.slot, hanging));
  return hanging;
}

interface Room {
  element: Element;
  cartridge: Cartridge;
  /** Its border's colour is `--arcade-field`, with a transition so that a change is heard. */
  box: Element;
  onChange(art: OwnArt): void;
  signal: AbortSignal;
}

/** Keeps a cabinet's `OwnArt` in line with the element's slots and its `--arcade-field`. */
export class Gallery {
  readonly #room: Room;
  /** All that the last `OwnArt` was made from. */
  #shown: unknown[] = [];
  #wait?: Promise<unknown>;
  readonly #awaited = new WeakSet<Hanging>();

  constructor(room: Room) {
    const { element, box, signal } = room;
    const look = (): void => void this.look();
    const changes = watchSlots(element, look);
    this.#room = room;
    box.addEventListener('transitionend', look, { signal });
    signal.addEventListener('abort', () => changes.disconnect());
  }

  /** Returns a promise only while pictures are worth waiting for. It never rejects. */
  look(): Promise<unknown> | undefined {
    const { element, cartridge, signal } = this.#room;
    if (signal.aborted) return undefined;
    const all = SLOTS.flatMap(
      (slot) => (!cartridge.unusedSlots?.includes(slot) && slotted(element, slot)) || [],
    );
    const hung = all.map((held) => hang(element, held));
    const fresh = hung.filter((hanging) => !hanging.isSettled && !this.#awaited.has(hanging));
    if (fresh.length) this.#waitFor(fresh);
    // All at once, since each change paints every sprite again.
    if (!this.#wait) this.#show(all, hung);
    return this.#wait;
  }

  #waitFor(fresh: Hanging[]): void {
    const arrived = Promise.all([this.#wait, ...fresh.map(({ settled }) => settled)]);
    const wait = Promise.race([arrived, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]).then(
      () => {
        if (this.#wait === wait) this.#wait = undefined;
        void this.look();
      },
    );
    this.#wait = wait;
    for (const hanging of fresh) {
      this.#awaited.add(hanging);
      void hanging.settled.then(() => this.look());
    }
  }

  #show(all: Slotted[], hung: Hanging[]): void {
    const { box, cartridge, onChange } = this.#room;
    const field = getComputedStyle(box).borderTopColor;
    const shown = [field, ...all.flatMap(({ slot, name }, at) => [slot, name, hung[at].decoded])];
    if (shown.length === this.#shown.length && shown.every((part, at) => part === this.#shown[at])) return;
    this.#shown = shown;
    const figures: Record<string, OwnPicture | undefined> = {};
    const names: Record<string, string> = {};
    let backdrop: OwnArt['backdrop'];
    all.forEach(({ slot, name, url }, at) => {
      const { decoded } = hung[at];
      const word = cartridge.slotWords?.[slot];
      if (!decoded) return;
      if (slot === 'backdrop') backdrop = backdropOf(decoded, !url);
      else figures[slot] = figureOf(decoded, name);
      if (word && name) names[word] = name;
    });
    const { hero, hazard } = figures;
    const pieces = PIECE_SLOTS.map((slot) => figures[slot]);
    const scenery = { backdrop, field: fieldOf(field) };
    onChange({
      pieces,
      hero,
      hazard,
      ...scenery,
      addScenery: sceneryOf(scenery),
      paintFloor: floorOf(scenery),
      names,
    });
  }
}
