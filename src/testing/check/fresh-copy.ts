// What a script does as it loads is over before a test begins. So it is loaded again, in a window that is watched.
import type { Rules, RunState } from '../../core/rules.js';
import type { OwnWindow } from '../../dom/window-of.js';
import { Findings } from './findings.js';
import { fileOf, placesIn } from './places.js';
import { inTime } from './waiting.js';
import { Watch } from './watch.js';

/** The address of `<tag>.js`, if the rules are in it. Any other file might be the test itself, which must not run twice. */
export function scriptOf(rules: Rules): string | undefined {
  const refuse = (): never => {
    throw new Error();
  };
  // Whatever else this step does is withheld, and is found again in a real run.
  const watch = new Watch(window, new Findings());
  try {
    watch.call('step', () => rules.step(new Proxy({}, { get: refuse, set: refuse }) as RunState, 0));
    return undefined;
  } catch (error) {
    return placesIn(error).find(({ url }) => fileOf(url) === `${rules.tag}.js`)?.url;
  } finally {
    watch.dispose();
  }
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
