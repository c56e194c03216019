import type { EmptyComp, GameObj, GameObjRaw } from 'kaboom';
import type { Kaboom } from '../contract/kaboom.js';

/**
 * A component that keeps one child for each thing in a list, such as the state's items. `addActor` adds a thing's
 * child, which is destroyed when the thing leaves the list.
 */
export function actorsFor<Thing>(
  things: () => readonly Thing[],
  addActor: (parent: GameObjRaw, thing: Thing) => GameObjRaw,
): EmptyComp {
  const actors = new Map<Thing, GameObjRaw>();
  return {
    id: 'actors',
    update(this: GameObjRaw) {
      const present = things();
      for (const [thing, actor] of actors) {
        if (present.includes(thing)) continue;
        actor.destroy();
        actors.delete(thing);
      }
      for (const thing of present) {
        if (actors.has(thing)) continue;
        const actor = addActor(this, thing);
        actors.set(thing, actor);
        // The other children have had their update for this frame.
        actor.update();
      }
    },
  };
}

/** An object that stays through changes of scene, such as painted ground. It is added the first time, and after a seek. */
export function lasting<Comps>(k: Kaboom, tag: string, add: () => GameObj<Comps>): GameObj<Comps> {
  const [kept] = k.get(tag);
  if (kept) return kept as GameObj<Comps>;
  const added = add();
  added.use(tag);
  added.use(k.stay());
  return added;
}
