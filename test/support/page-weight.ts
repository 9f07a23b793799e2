import { gzipSync } from 'node:zlib';

/** Everything that a page fetches to be read from top to bottom, in gzipped bytes. Inline scripts count as script. */
export async function weighPage(page, url) {
  const responses = [];
  page.on('response', (response) => responses.push(response));
  await page.goto(url);
  await page.locator('body > footer').scrollIntoViewIfNeeded();
  await page.waitForFunction(() => !document.querySelector('astro-island[ssr]'));
  await page.waitForLoadState('networkidle');
  // A headless browser skips the icon that a real one would fetch.
  const icon = await page.request.get(await page.locator('link[rel=icon]').evaluate((link) => link.href));

  const gzipped = (bytes) => gzipSync(bytes, { level: 9 }).length;
  const files = await Promise.all(
    [...responses, icon].map(async (response) => ({ url: response.url(), bytes: gzipped(await response.body()) })),
  );
  const sum = (keep) => files.filter(({ url }) => keep(url)).reduce((total, { bytes }) => total + bytes, 0);
  const inline = gzipped((await page.locator('script:not([src])').allTextContents()).join(''));
  return {
    files,
    script: sum((url) => url.endsWith('.js')) + inline,
    all: sum((url) => !url.endsWith('.woff2')),
    font: sum((url) => url.endsWith('.woff2')),
  };
}
