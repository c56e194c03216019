// Only arcade.js and the files beside it have this one: the build puts `importChunk` in place of each `import()`.

/** Null in a module. */
const script = document.currentScript as HTMLScriptElement | null;
// A plain script from another origin has no base URL for imports, unless it has `crossorigin`. In every other
// case a relative path is better, because it follows redirects.
const hasNoBase = script?.src && script.crossOrigin === null && new URL(script.src).origin !== origin;
const folder = hasNoBase ? new URL('.', script.src).href : './';

const failures: Record<string, number | undefined> = {};

export async function importChunk(chunk: string): Promise<unknown> {
  const name = `${chunk}-__DIGEST__.js`;
  const failed = failures[name] ?? 0;
  try {
    // Browsers remember a failed import, so each retry needs a new URL.
    return await import(/* @vite-ignore */ folder + name + (failed ? `?retry=${failed}` : ''));
  } catch (cause) {
    failures[name] = failed + 1;
    const cure = `${name} must be beside arcade.js, with CORS headers if on another origin. Or use the single file, standalone/<tag>.min.js.`;
    console.error(cure);
    throw new Error(cure, { cause });
  }
}

type Importers = Record<'poster' | 'translation' | 'cartridge', (language: string) => Promise<unknown>>;

/** A mode's three files, whose names all begin with `mode`. */
export const importersOf = (mode: string): Importers => ({
  poster: () => importChunk(`${mode}-poster`),
  translation: (language) => importChunk(`${mode}-${language}`),
  cartridge: () => importChunk(mode),
});
