// What test/consumer/components-app.tsx must do, whichever React renders it.
import assert from 'node:assert/strict';
import { playTicks, pressPlay, untilState } from './host-page.js';

const TAG = 'space-probe';

/** The settings are there before any script runs. */
export function expectMarkup(html) {
  assert.match(html, /<sweets-match demo="" mode="sweet-tooth"/);
  assert.match(html, /<space-probe class="wide" rock-collisions="off" assist="off" seed="app" player-name=/);
  assert.match(html, /<arcade-scores hidden="(true)?" limit="3" period="week"/);
}

export async function expectComponents(page) {
  const press = (name) => page.getByRole('button', { name, exact: true }).dispatchEvent('click');
  const reach = (step) => page.locator(`[data-step=${step}]`).waitFor();
  const look = () =>
    page.$eval(TAG, (game) => [
      game.seed,
      game.playerName,
      game.className,
      game.getAttribute('lang'),
      game.style.getPropertyValue('--arcade-accent'),
      game.shadowRoot.querySelector('[part=play]').textContent.trim(),
    ]);
  async function playRun() {
    await pressPlay(page, TAG);
    await playTicks(page, TAG, 3);
    await press('End');
    await untilState(page, TAG, 'over');
  }

  await reach('hydrated');
  assert.deepEqual(await look(), ['app', 'Ada', 'wide', 'en-GB', 'pink', 'Lift off']);
  await playRun();
  await page.getByText('Heard 2').waitFor();

  await page.$eval(TAG, (game) => game.reset());
  await press('Change');
  await reach('changed');
  assert.deepEqual(await look(), [null, null, '', null, '', 'Play']);
  await playRun();
  await page.locator('output', { hasText: 'changed' }).waitFor();
  assert.deepEqual(JSON.parse(await page.locator('output').innerText()), [
    ['hydrated', false, false],
    ['hydrated', 'app'],
    ['changed', true, true],
  ]);

  await pressPlay(page, 'sweets-match');
  await page.locator('sweets-match [part~=cell][aria-label^=Bun]').first().waitFor();
}
