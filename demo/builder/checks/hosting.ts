import { OWN_FILES } from '../catalogue.js';
import type { Finding } from './check.js';
import { fromAnotherSite, isAnswering, limitsOf, silenceAt } from './reach.js';

/** What a snippet expects of a folder. */
export interface Expected {
  tag: string;
  /** The script in it that defines the tag. */
  script: string;
  /** The snippet's page imports further files from the folder, which takes CORS headers. */
  needsCors?: boolean;
  /** It is a copy of one of this site's files. */
  isOurs?: boolean;
}

interface Seen {
  definesTag: boolean;
  /** The script's text, which only CORS headers let another site read. */
  source?: string;
  hasOtherFiles?: boolean;
}

/** Runs in the sandbox. */
async function tryScript({ address, tag }: { address: string; tag: string }): Promise<Seen> {
  const source = await fetch(address, { cache: 'no-cache' })
    .then((response) => response.text())
    .catch(() => undefined);
  const script = document.createElement('script');
  if (source) script.crossOrigin = '';
  script.src = address;
  await new Promise((settle) => {
    script.onload = script.onerror = settle;
    document.head.append(script);
  });
  const definition = customElements.get(tag) as { game?: { poster?(): Promise<unknown> } } | undefined;
  if (!source) return { definesTag: !!definition };
  const hasOtherFiles = await definition?.game?.poster?.().then(
    () => true,
    () => false,
  );
  return { definesTag: !!definition, source, hasOtherFiles };
}

const ownSourceOf = (script: string, signal: AbortSignal): Promise<string | undefined> =>
  fetch(OWN_FILES + script, { signal })
    .then((response) => response.text())
    .catch(() => undefined);

/** Loads a folder's script as a blog would, and says what is wrong. */
export async function checkHosting(
  folder: string,
  expected: Expected,
  signal: AbortSignal,
): Promise<Finding> {
  const { tag, script, needsCors, isOurs } = expected;
  const address = folder + script;
  const seen = await fromAnotherSite(tryScript, { address, tag }, signal);
  if (!seen?.definesTag) {
    const fault = (await isAnswering(address, signal))
      ? `The site answers, but the game’s script is not at ${address}. Upload the folder, or correct its address.`
      : silenceAt(folder);
    return { fault };
  }
  if (seen.hasOtherFiles === false)
    return {
      fault: `${script} is there, but the files that belong beside it are not. Upload the whole folder.`,
    };
  const notes = limitsOf(folder);
  if (needsCors && !seen.source)
    notes.push(
      `Only pages on ${new URL(folder).origin} can use these files, because that site sends no CORS header. For a page elsewhere, have it send “Access-Control-Allow-Origin: *”, or choose Single file.`,
    );
  if (isOurs && seen.source && seen.source !== ((await ownSourceOf(script, signal)) ?? seen.source))
    notes.push(
      'These files are not the release that the preview uses, so the game may differ. Download them again.',
    );
  return { notes };
}
