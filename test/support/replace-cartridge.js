/** A game's file is named for its folder alone, where its poster and its words have a second word. */
const CARTRIDGE = /\/(?!cabinet|ranking|scoreboard|menus|replays|demo|invitation)[a-z]{3,}-\w{8}\.js$/;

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
