import { BROWSER_FLAGS } from '../scripts/browser.js';
import { startSites } from '../test/support/host-page.js';
import { bundle } from './bundle.js';
import { median, rounded } from './figures.js';

const ROUNDS = 3;
const MIN_TIMES_SOONER = 5;
const VIEW = { viewport: { width: 900, height: 700 }, realFrames: true };

/** Runs in the page. Reading a pixel waits until all that was asked of the GPU is done. */
async function timeOurs(tag) {
  const game = document.querySelector(tag);
  const uploads = [];
  const { prototype } = WebGLRenderingContext;
  const { texSubImage2D } = prototype;
  prototype.texSubImage2D = function (...args) {
    if (args.at(-1) instanceof HTMLCanvasElement) uploads.push(args.at(-1));
    return texSubImage2D.apply(this, args);
  };
  const began = performance.now();
  await game.start();
  const gl = game.shadowRoot.querySelector('.picture canvas').getContext('webgl');
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  const ms = performance.now() - began;
  game.pause();
  return { ms, sprites: uploads.map((canvas) => canvas.toDataURL()) };
}

/** Runs in the page. The sprites are decoded before the clock starts, so stock Kaboom is spared painting them. */
async function timeStock(sprites) {
  const images = await Promise.all(
    sprites.map(async (url) => createImageBitmap(await (await fetch(url)).blob())),
  );
  const began = performance.now();
  const { default: kaboom } = await import('/kaboom.js');
  const k = kaboom({ width: 900, height: 530, global: false, focus: false });
  images.forEach((image, at) => k.loadSprite(`s${at}`, image));
  await new Promise((resolve) =>
    k.onDraw(() => {
      images.forEach((_, at) => k.drawSprite({ sprite: `s${at}`, pos: k.vec2(at * 20, 20) }));
      resolve();
    }),
  );
  const gl = k.canvas.getContext('webgl');
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  k.quit();
  return performance.now() - began;
}

export async function firstPicture(_tags, modes) {
  const rows = {};
  const [sites, body] = await Promise.all([
    startSites('dist', BROWSER_FLAGS),
    bundle(`export { default } from 'kaboom';`),
  ]);
  for (const { tag, mode, name } of modes) {
    const [ours, stock] = [[], []];
    let sprites;
    for (let round = 0; round < ROUNDS; round++) {
      let { page, close } = await sites.open(
        `<body style="margin:0">${sites.scriptTag}<${tag} mode="${mode}" seed="bench"></${tag}>`,
        VIEW,
      );
      await page.waitForLoadState('networkidle');
      const timed = await page.evaluate(timeOurs, tag);
      ({ sprites } = timed);
      ours.push(timed.ms);
      await close();
      ({ page, close } = await sites.open('', VIEW));
      await page.route('**/kaboom.js', (route) => route.fulfill({ body, contentType: 'text/javascript' }));
      stock.push(await page.evaluate(timeStock, sprites));
      await close();
    }
    rows[name] = {
      sprites: sprites.length,
      ours: Math.round(median(ours)),
      'stock Kaboom': Math.round(median(stock)),
      'times sooner': rounded(median(stock) / median(ours)),
    };
  }
  await sites.close();
  const broken = Object.keys(rows)
    .filter((name) => rows[name]['times sooner'] < MIN_TIMES_SOONER)
    .map((name) => `the first picture of ${name}`);
  return { title: 'From Play to the first picture, ms', rows, broken };
}
