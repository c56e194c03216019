// Stock Kaboom can't run our scenes, since it lacks what our patch and plug-in add. So it is given their finished quads to draw.
import { BROWSER_FLAGS } from '../scripts/browser.js';
import { GLOW_IN_RED } from '../src/stage/shaders.js';
import { startSites } from '../test/support/host-page.js';
import { bundle } from './bundle.js';
import { median, percentile, rounded } from './figures.js';
import { openBusiest } from './frames.js';

const FRAMES = { kept: 10, apart: 60, timed: 150 };

/** Runs in the page: plays on, and keeps the quads of some frames in pixels, and the textures that they show. */
function recordFrames(game, { kept, apart, GLOW_IN_RED }) {
  const { width, height } = game.shadowRoot.querySelector('.picture canvas');
  const gl = game.shadowRoot.querySelector('.picture canvas').getContext('webgl');
  const [textures, frames, buffers] = [[], [], {}];
  let quads;
  gl.bufferSubData = (target, _offset, data) => (buffers[target] = data);
  gl.drawElements = (_mode, count) => {
    const texture = gl.getParameter(gl.TEXTURE_BINDING_2D);
    if (!textures.includes(texture)) textures.push(texture);
    const vertices = buffers[gl.ARRAY_BUFFER];
    for (let at = 0; quads && at < (count / 6) * 32 && at + 32 <= vertices.length; at += 32) {
      const [first, second, third] = [0, 8, 16].map((corner) => vertices.subarray(at + corner));
      // Kaboom's own quads begin at the bottom left, and a swarm's at the top left.
      const isSwarm = first[2] !== second[2] || first[3] <= second[3];
      const [corner, right, below] = isSwarm
        ? [first, second, vertices.subarray(at + 24)]
        : [second, third, first];
      const offset = (to) => [((to[0] - corner[0]) * width) / 2, ((corner[1] - to[1]) * height) / 2];
      const [across, down] = [offset(right), offset(below)];
      quads.push({
        texture: textures.indexOf(texture),
        place: [((corner[0] + 1) * width) / 2, ((1 - corner[1]) * height) / 2],
        size: [Math.hypot(...across), Math.hypot(...down)],
        angle: (Math.atan2(across[1], across[0]) * 180) / Math.PI,
        region: [corner[2], corner[3], right[2] - corner[2], below[3] - corner[3]],
        colour: [(corner[4] % GLOW_IN_RED) * 255, corner[5] * 255, corner[6] * 255],
        opacity: corner[7],
      });
    }
  };
  for (let frame = 0; frame < kept * apart; frame++) {
    quads = frame % apart ? undefined : [];
    window.manualFrames.next();
    if (quads) frames.push(quads);
  }
  gl.bindFramebuffer(gl.FRAMEBUFFER, gl.createFramebuffer());
  const imageOf = (texture) => {
    const [across, down] = window.textureSizes.get(texture);
    const image = new ImageData(across, down);
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
    gl.readPixels(0, 0, across, down, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(image.data.buffer));
    const canvas = Object.assign(document.createElement('canvas'), { width: across, height: down });
    canvas.getContext('2d').putImageData(image, 0, 0);
    return canvas.toDataURL();
  };
  return JSON.stringify({ width, height, frames, images: textures.map(imageOf) });
}

/** Runs in the page, before Play. WebGL doesn't tell a texture's size. */
function noteTextureSizes() {
  const { prototype } = WebGLRenderingContext;
  const { texImage2D } = prototype;
  window.textureSizes = new Map();
  prototype.texImage2D = function (...given) {
    const size = given.length > 6 ? given.slice(3, 5) : [given[5].width, given[5].height];
    window.textureSizes.set(this.getParameter(this.TEXTURE_BINDING_2D), size);
    texImage2D.apply(this, given);
  };
}

/** Runs in the page. As in the section `frames`, each is timed once the last is painted. */
async function timeStock([recorded, count]) {
  const { width, height, frames, images } = JSON.parse(recorded);
  const { manualFrames } = window;
  const { default: kaboom } = await import('/kaboom.js');
  const k = kaboom({ width, height, global: false, background: [0, 0, 0] });
  await Promise.all(images.map((image, at) => k.loadSprite(`s${at}`, image)));
  const times = [];
  k.onDraw(() => {
    for (const { texture, place, size, angle, region, colour, opacity } of frames[
      times.length % frames.length
    ])
      k.drawSprite({
        sprite: `s${texture}`,
        pos: k.vec2(...place),
        width: size[0],
        height: size[1],
        quad: k.quad(...region),
        color: k.rgb(...colour),
        angle,
        opacity,
      });
  });
  while (times.length < count) {
    await manualFrames.realFrame();
    await manualFrames.realFrame();
    k.canvas.getContext('webgl').getError();
    const start = performance.now();
    manualFrames.next();
    times.push(performance.now() - start);
  }
  // The first frames are spent warming up.
  return { times: times.slice(count / 5), quads: frames.flat().length / frames.length };
}

export async function stockFrames(_tags, modes) {
  const rows = {};
  const [sites, body] = await Promise.all([
    startSites('dist', BROWSER_FLAGS),
    bundle(`export { default } from 'kaboom';`),
  ]);
  for (const game of modes) {
    const ours = await openBusiest(sites, game, false, noteTextureSizes);
    const recorded = await ours.page
      .$eval(game.tag, recordFrames, { ...FRAMES, GLOW_IN_RED })
      .finally(ours.close);
    const { page, close } = await sites.open('', { viewport: { width: 900, height: 700 }, realClock: true });
    await page.route('**/kaboom.js', (route) => route.fulfill({ body, contentType: 'text/javascript' }));
    const { times, quads } = await page.evaluate(timeStock, [recorded, FRAMES.timed]);
    await close();
    rows[game.name] = {
      quads: Math.round(quads),
      median: rounded(median(times)),
      '95th': rounded(percentile(times, 0.95)),
    };
  }
  await sites.close();
  return {
    title: 'Script a frame for stock Kaboom to draw the busiest moment’s quads, with no game, ms',
    rows,
  };
}
