// For tests with Playwright: WordPress's admin pages, as a person uses them.
import { PASSWORD } from './wordpress.js';

/** Opens a browser window, signed in as `user`. */
export async function signIn(sites, url, user, options) {
  const visit = await sites.visit('about:blank', {
    realFrames: true,
    // In a narrower window, the inserter closes the sidebar.
    viewport: { width: 1440, height: 900 },
    reducedMotion: 'reduce',
    ...options,
  });
  visit.page.setDefaultTimeout(60_000);
  await visit.page.request.post(`${url}/wp-login.php`, {
    form: { log: user, pwd: PASSWORD },
    maxRedirects: 0,
  });
  return visit;
}

/** The block editor at `address`. Its `canvas` is a frame or the page itself, as this WordPress has it. */
export async function openEditor(page, address) {
  await page.goto(address);
  const frame = 'iframe[name=editor-canvas]';
  await page.locator(`${frame}, .editor-post-title`).first().waitFor();
  const canvas = (await page.locator(frame).count()) ? page.frameLocator(frame) : page;
  const sidebar = page.locator('.block-editor-block-inspector');
  const sidebarToggle = page.getByRole('button', { name: 'Settings', exact: true }).first();
  if ((await sidebarToggle.getAttribute('aria-pressed')) !== 'true') await sidebarToggle.click();
  return {
    canvas,
    sidebar,
    field: (label) => sidebar.getByLabel(label, { exact: true }),
    togglePanel: (name) =>
      sidebar.locator('.components-panel__body-toggle').getByText(name, { exact: true }).click(),
    async insert(search, title) {
      const toggle = page.getByRole('button', { name: /block inserter$/i }).first();
      await toggle.click();
      await page.locator('.block-editor-inserter__search input').fill(search);
      await page.getByRole('option').getByText(title, { exact: true }).click();
      if ((await toggle.getAttribute('aria-pressed')) === 'true') await toggle.click();
    },
    /** Resolves with the post's address. */
    async publish() {
      await page.locator('.editor-post-publish-panel__toggle').click();
      await page.locator('.editor-post-publish-panel .editor-post-publish-button').click();
      return page.locator('.post-publish-panel__postpublish-header a').getAttribute('href');
    },
  };
}
