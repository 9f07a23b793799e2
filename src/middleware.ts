import { defineMiddleware } from 'astro:middleware';
import { loadCatalog } from './catalog/load.ts';
import { enhanceProse } from './toolchain/enhance-prose.ts';

/** Runs as each page is built, so that MDX and frontmatter text alike get their dice, terms and heading links. */
export const onRequest = defineMiddleware(async ({ url, locals }, next) => {
  const response = await next();
  if (!response.headers.get('content-type')?.includes('text/html')) return response;
  const html = await response.text();
  const { glossary } = await loadCatalog();
  return new Response(enhanceProse(html, { path: url.pathname, glossary, sections: locals.entry?.sections }), response);
});
