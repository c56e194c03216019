// What a script does as it loads is over before a test begins. So it is loaded again, in a window that is watched.
import type { Rules, RunState } from '../../core/rules.js';
import { Run } from '../../core/run.js';
import type { OwnWindow } from '../../dom/window-of.js';
import { Findings } from './findings.js';
import { fileOf, placesIn } from './places.js';
import { inTime } from './waiting.js';
import { Watch } from './watch.js';
import { watchedRules } from './watched-rules.js';

/** Stacks that lead through the game's own files, from a first step that reads or writes its state. */
function stacksOfStep(rules: Rules): Error[] {
  const stacks: Error[] = [];
  // Whatever else this step does is withheld, and is found again in a real run.
  const watch = new Watch(window, new Findings());
  watch.attempt(() => {
    const run = new Run(watchedRules(rules, watch), 'check');
    const state = new Proxy(run.state, {
      get: (own, name) => stacks.push(new Error()) && Reflect.get(own, name),
    });
    run.rules.step(state, 0);
  });
  watch.dispose();
  return stacks;
}

/** The kit refuses this input before any of the game's code runs, and a built script has the kit in it. */
function stackOfKit(rules: Rules): unknown {
  try {
    return rules.step({} as RunState, -1);
  } catch (error) {
    return error;
  }
}

/** The address of `<tag>.js`, if the rules are in it. Any other file might be the test itself, which must not run twice. */
export function scriptOf(rules: Rules): string | undefined {
  const scriptIn = (stacks: unknown[]): string | undefined =>
    stacks.flatMap(placesIn).find(({ url }) => fileOf(url) === `${rules.tag}.js`)?.url;
  return scriptIn([stackOfKit(rules)]) ?? scriptIn(stacksOfStep(rules));
}

/** Gives the game's class in that window, unless the script can't define it there, as when it needs an import map. */
export async function loadCopy(
  realm: OwnWindow,
  url: string,
  tag: string,
  watch: Watch,
): Promise<CustomElementConstructor | undefined> {
  const script = realm.document.createElement('script');
  const isPlain = [...document.scripts].some(({ src, type }) => src === url && type !== 'module');
  Object.assign(script, { src: url, type: isPlain ? '' : 'module' });
  const loaded = new Promise((resolve) => (script.onload = script.onerror = resolve));
  realm.document.head.append(script);
  await watch.load(inTime(fileOf(url), loaded));
  return realm.customElements.get(tag);
}
