import { pictureSlotsOf } from './catalogue.js';
import type { Design } from './design.js';
import { checkFile, readPicture, wordsOf } from './picture.js';

/** The slot that a file is named for, as `Logo.png` and `piece_2.svg` are. */
const slotNamedBy = (file: File, slots: string[]): string | undefined =>
  slots.find((slot) => slot.replace('-', '') === wordsOf(file).toLowerCase().replace(' ', ''));

const CAMERA_NAME = /^(img|dsc[fn]?|pxl|image|photo|screen ?shot)? ?[\d .]*( at .*)?$/i;

/** Readers meet it in the game, so it is empty unless the file's name says what is shown. A logo's would rename the game. */
function nameFor(file: File, slot: string, slots: string[]): string {
  const words = wordsOf(file);
  return slot === 'logo' || slotNamedBy(file, slots) || CAMERA_NAME.test(words) ? '' : words;
}

/** The last call's work, which the next waits for so that two never pick the same free slot. */
let busy: Promise<unknown> = Promise.resolve();

async function addInTurn(files: File[], design: Design, firstSlot?: string): ReturnType<typeof addPictures> {
  const slots = pictureSlotsOf(design.tag).map(({ name }) => name);
  const spokenFor = files.map((file) => slotNamedBy(file, slots));
  // A poster hides the title and the demo, so no file goes there unasked.
  const isFree = (slot: string): boolean =>
    !design.pictures[slot] && slot !== 'poster' && !spokenFor.includes(slot);
  const added: string[] = [];
  const refusals: string[] = [];
  for (const [at, file] of files.entries()) {
    const slot = (added.length ? undefined : firstSlot) ?? spokenFor[at] ?? slots.find(isFree);
    try {
      checkFile(file);
      if (!slot)
        throw new Error(`No place is left for “${file.name}”. Pick the picture that it should replace.`);
      design.pictures[slot] = { ...(await readPicture(file, slot)), name: nameFor(file, slot, slots) };
      added.push(slot);
    } catch (error) {
      refusals.push((error as Error).message);
    }
  }
  return { added, refusals };
}

/** Puts the first good file in `firstSlot`, and each other in the slot that it is named for or else the next free one. */
export function addPictures(
  files: File[],
  design: Design,
  firstSlot?: string,
): Promise<{ added: string[]; refusals: string[] }> {
  const adding = busy.then(() => addInTurn(files, design, firstSlot));
  busy = adding;
  return adding;
}
