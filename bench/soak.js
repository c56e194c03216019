import { BROWSER_FLAGS } from '../scripts/browser.js';
import { startSites } from '../test/support/host-page.js';

const [WARM_UP_ROUNDS, ROUNDS] = [50, 200];
const DEMO_MINUTES = 10;

/** What the page still holds once its garbage is collected. */
async function held(page) {
  const devtools = await page.context().newCDPSession(page);
  const instances = async (kind) => {
    const prototype = await devtools.send('Runtime.evaluate', { expression: `${kind}.prototype` });
    const { objects } = await devtools.send('Runtime.queryObjects', {
      prototypeObjectId: prototype.result.objectId,
      objectGroup: 'found',
    });
    // The prototypes of its subclasses are found too.
    const functionDeclaration =
      'function () { return this.filter((each) => !Object.hasOwn(each, "constructor")).length }';
    const { result } = await devtools.send('Runtime.callFunctionOn', {
      objectId: objects.objectId,
      functionDeclaration,
    });
    await devtools.send('Runtime.releaseObjectGroup', { objectGroup: 'found' });
    return result.value;
  };
  for (let pass = 0; pass < 3; pass++) {
    await page.waitForTimeout(500);
    await devtools.send('HeapProfiler.collectGarbage');
  }
  const { usedSize } = await devtools.send('Runtime.getHeapUsage');
  const { nodes, jsEventListeners } = await devtools.send('Memory.getDOMCounters');
  const row = { 'heap kB': Math.round(usedSize / 1000), 'DOM nodes': nodes, listeners: jsEventListeners };
  for (const [name, kind] of [
    ['WebGL contexts', 'WebGLRenderingContext'],
    ['audio contexts', 'AudioContext'],
    ['audio nodes', 'AudioNode'],
  ])
    row[name] = await instances(kind);
  await devtools.detach();
  return row;
}

/** Runs in the page. */
async function addPlayRemove([tags, rounds]) {
  for (let round = 0; round < rounds; round++) {
    const game = document.body.appendChild(document.createElement(tags[round % tags.length]));
    await game.start();
    while (game.state === 'playing' && game.snapshot().tick < 12) await new Promise(requestAnimationFrame);
    if (game.state !== 'playing') throw new Error(`Round ${round} was ${game.state}.`);
    game.remove();
  }
}

export async function soak(tags) {
  const rows = {};
  const sites = await startSites('dist', BROWSER_FLAGS);
  const narrow = `<style>body > * { display: inline-block; width: 280px }</style>`;
  const view = { viewport: { width: 900, height: 900 }, realFrames: true, listens: false };

  let { page, close } = await sites.open(narrow + sites.scriptTag, view);
  await page.mouse.click(1, 1);
  for (const [name, rounds] of [
    [`${WARM_UP_ROUNDS} rounds to warm up`, WARM_UP_ROUNDS],
    [`${ROUNDS} more`, ROUNDS],
  ]) {
    await page.evaluate(addPlayRemove, [tags, rounds]);
    rows[name] = await held(page);
  }
  await close();

  ({ page, close } = await sites.open(
    narrow + sites.scriptTag + tags.map((tag) => `<${tag} demo></${tag}>`).join(''),
    view,
  ));
  for (let [minutes, waited] = [2, 0]; waited < DEMO_MINUTES; [minutes, waited] = [minutes + 4, minutes]) {
    await page.waitForTimeout((minutes - waited) * 60_000);
    const running = await page.evaluate(() => document.querySelectorAll('[state=watching]').length);
    rows[`${running} demos, ${minutes} minutes`] = await held(page);
  }
  await close();
  await sites.close();
  return { title: 'What a page holds after rounds of add, play and remove, and during demos', rows };
}
