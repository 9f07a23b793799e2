import type { BuiltPage } from './built-pages.ts';

const ORIGIN = 'https://site.invalid';
const SHARE_FRAGMENT = /^[a-z-]+\.\d+\./;

/** Every link within the site that leads nowhere, and every anchor that a page uses twice. */
export function findBrokenLinks(pages: readonly BuiltPage[], files: readonly string[], base: string): string[] {
  const anchors = new Map(pages.map(({ address, ids }) => [address, new Set(ids)]));
  const assets = new Set(files.filter((file) => /\.\w+$/.test(file)));

  const faultOf = (link: string, from: string): string | undefined => {
    const url = new URL(link, ORIGIN + base + from.slice(1));
    if (url.origin !== ORIGIN) return undefined;
    if (!url.pathname.startsWith(base)) return 'is outside the base path. Write it as a Markdown link, or use withBase';
    const address = decodeURIComponent(url.pathname.slice(base.length - 1));
    const anchor = decodeURIComponent(url.hash.slice(1));
    const ids = anchors.get(address);
    if (ids) return !anchor || ids.has(anchor) || SHARE_FRAGMENT.test(anchor) ? undefined : 'has no such anchor';
    if (anchors.has(`${address}/`)) return 'needs a closing slash';
    return assets.has(address) ? undefined : 'does not exist';
  };

  return pages.flatMap(({ address, ids, links }) => [
    ...[...new Set(links)].flatMap((link) => {
      const fault = faultOf(link, address);
      return fault ? `${address}: ${link} ${fault}.` : [];
    }),
    ...ids.filter((id, index) => ids.indexOf(id) !== index).map((id) => `${address}: the anchor #${id} is used twice.`),
  ]);
}
