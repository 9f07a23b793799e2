export const DEFAULT_PORT = 4321;

/**
 * `BASE_PATH`, with a slash at each end however it was typed.
 * @returns {string}
 */
export function basePath() {
  return `/${process.env.BASE_PATH ?? ''}/`.replace(/\/+/g, '/');
}

/**
 * The scheme and host of `SITE_URL`, for the sitemap and link previews.
 * @returns {string}
 */
export function siteOrigin() {
  const site = process.env.SITE_URL || `http://localhost:${DEFAULT_PORT}`;
  if (!/^https?:\/\/./.test(site))
    throw new Error(`SITE_URL is “${site}”. Write it in full, as in https://example.org.`);
  return new URL(site).origin;
}
