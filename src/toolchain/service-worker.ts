import { cacheNames, clientsClaim } from 'workbox-core';
import { matchPrecache, type PrecacheEntry, precacheAndRoute } from 'workbox-precaching';
import { registerRoute, setCatchHandler } from 'workbox-routing';

// TypeScript cannot load the service worker's types beside the DOM's.
declare const self: {
  __WB_MANIFEST: PrecacheEntry[];
  registration: ServiceWorkerRegistration;
  skipWaiting(): void;
  addEventListener(
    type: string,
    listener: (event: { data: unknown; waitUntil(work: Promise<void>): void }) => void,
  ): void;
};

const files = self.__WB_MANIFEST;
const OUTGOING = `zlda-outgoing-${self.registration.scope}`;

precacheAndRoute(files, { ignoreURLParametersMatching: [/.*/] });
clientsClaim();

// A new version waits until the reader takes it, or has closed every tab.
self.addEventListener('message', ({ data }) => data === 'update' && self.skipWaiting());
self.addEventListener('install', (event) => event.waitUntil(keepOutgoingFiles()));

/** Another tab may still be playing on the old version, and will want its scripts and search index. */
async function keepOutgoingFiles(): Promise<void> {
  const incoming = new Set(files.map(({ url }) => new URL(url, self.registration.scope).href));
  await caches.delete(OUTGOING);
  const [current, outgoing] = await Promise.all([caches.open(cacheNames.precache), caches.open(OUTGOING)]);
  for (const request of await current.keys()) {
    // Files whose names hold no hash are cached under a revision, and the new version replaces them.
    const response = !incoming.has(request.url) && !request.url.includes('?') && (await current.match(request));
    if (response) await outgoing.put(request, response);
  }
}

registerRoute(
  ({ sameOrigin }) => sameOrigin,
  async ({ request }) => (await caches.match(request.url, { cacheName: OUTGOING })) ?? fetch(request),
);

// With no network, do as a host would: add a missing slash, or show the 404 page.
setCatchHandler(async ({ request, url }) => {
  if (request.mode !== 'navigate') return Response.error();
  if (/\/[\w-]+$/.test(url.pathname)) return Response.redirect(`${url.origin}${url.pathname}/${url.search}`);
  return (await matchPrecache('404.html')) ?? Response.error();
});
