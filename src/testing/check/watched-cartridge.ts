import type { Cartridge, RunView } from '../../contract/cartridge.js';
import type { Kaboom } from '../../contract/kaboom.js';
import type { RunState } from '../../core/rules.js';
import type { Watch } from './watch.js';
import { watchedRules } from './watched-rules.js';

/** The cabinet's director, which runs all of a scene's code in `draw`. */
type Director = RunView & { draw(stage: unknown): void };

interface Listener {
  onState(state: RunState, input: number): void;
  onCanvas(k: Kaboom): void;
}

/** Kaboom's loaders fetch the game's own files, which is no request of the game's. */
function excuseLoaders(k: Kaboom, watch: Watch): void {
  const members = k as unknown as Record<string, (...args: unknown[]) => unknown>;
  for (const [name, load] of Object.entries(members))
    if (/^load[A-Z]/.test(name)) members[name] = (...args) => watch.excuse(() => load(...args));
}

/** The same cartridge, with every way from the cabinet into the game's own code under watch. */
export function watchedCartridge(cartridge: Cartridge, watch: Watch, listener: Listener): Cartridge {
  const { banner, pointing, soundtrack } = cartridge;
  const rules = watchedRules(cartridge.rules, watch);
  const known = new WeakSet<object>();
  const isNew = (thing: object): boolean => !known.has(thing) && !!known.add(thing);
  return {
    ...cartridge,
    rules: {
      ...rules,
      create(options, random) {
        const state = rules.create(options, random);
        listener.onState(state, 0);
        return state;
      },
      step(state, input) {
        rules.step(state, input);
        listener.onState(state, input);
      },
      status: (state) => watch.call('status', () => rules.status(state)),
    },
    status: (state, kit) => watch.call('status', () => cartridge.status(state, kit)),
    scenes(k, run) {
      if (isNew(k)) {
        excuseLoaders(k, watch);
        listener.onCanvas(k);
      }
      if (isNew(run)) {
        const director = run as Director;
        const draw = director.draw.bind(director);
        director.draw = (stage) => watch.read('scenes', run.state, () => draw(stage));
      }
      watch.read('scenes', run.state, () => cartridge.scenes(k, run));
    },
    sceneFor: (state) => watch.read('sceneFor', state, () => cartridge.sceneFor(state)),
    needsHint: (state) => watch.read('needsHint', state, () => cartridge.needsHint(state)),
    banner: banner && ((state, kit) => watch.read('banner', state, () => banner(state, kit))),
    pointing:
      pointing && ((state) => (fingers) => watch.read('pointing', state, () => pointing(state)(fingers))),
    soundtrack:
      soundtrack &&
      ((state, sound) => {
        const track = soundtrack(state, sound);
        return {
          cue: (cue) => watch.read('sounds', state, () => track.cue(cue)),
          frame: () => watch.read('sounds', state, () => track.frame()),
        };
      }),
  };
}
