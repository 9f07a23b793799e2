import { join } from 'node:path';
import { build } from 'rolldown';
import { injectManifest } from 'workbox-build';

/** Writes the service worker, which lists every file of the finished site. Returns how many, and their size. */
export async function writeServiceWorker(folder: string): Promise<{ count: number; size: number }> {
  const file = join(folder, 'sw.js');
  await build({
    input: 'src/toolchain/service-worker.ts',
    transform: { define: { 'process.env.NODE_ENV': '"production"' } },
    output: { file, format: 'iife', minify: true },
  });
  const { count, size, warnings } = await injectManifest({
    swSrc: file,
    swDest: file,
    globDirectory: folder,
    globPatterns: ['**/*'],
    globIgnores: ['sw.js', 'sitemap*'],
    dontCacheBustURLsMatching: /^_astro\/|\.pf_\w+$/,
    maximumFileSizeToCacheInBytes: Number.MAX_SAFE_INTEGER,
  });
  if (warnings.length > 0) throw new Error(`The site would not work offline: ${warnings.join(' ')}`);
  return { count, size };
}
