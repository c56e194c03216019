import { ALL_MODES } from '../../src/catalogue.js';

const MODES = ALL_MODES.map(({ mode }) => mode).join('|');
/** A mode's file is named for its game's folder, and for the mode unless that is the classic one. */
const CARTRIDGE = new RegExp(
  `/(?!cabinet|ranking|scoreboard|menus|replays|demo|invitation)[a-z]{3,}(-(${MODES}))?-\\w{8}\\.js$`,
);

/** Changes the cartridge that a Playwright page is about to fetch. `changes` is code for an object, and may use `real`. */
export function replaceCartridge(page, changes) {
  return page.route(CARTRIDGE, (route) =>
    route.fulfill({
      body: `import { cartridge as real } from '${route.request().url()}?real';
        export const cartridge = { ...real, ...${changes} };`,
      contentType: 'text/javascript',
      headers: { 'access-control-allow-origin': '*' },
    }),
  );
}
