import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';

/**
 * Serves a built site as a static host would.
 * @param {{ folder: string, port: number, host?: string, base?: string }} options
 * @returns {Promise<import('node:http').Server>}
 */
export async function serveSite({ folder, port, host = '127.0.0.1', base = '/' }) {
  const files = sirv(folder, { dev: true, etag: true });
  const notFound = await readFile(join(folder, '404.html'));
  const server = createServer((request, response) => {
    const [, path = '', query = ''] = /^([^?]*)(.*)$/s.exec(request.url ?? '') ?? [];
    const miss = () => void response.writeHead(404, { 'content-type': 'text/html; charset=utf-8' }).end(notFound);
    if (path === '/' && base !== '/') return response.writeHead(302, { location: base }).end();
    if (/^(\/[\w-]+)+$/.test(path)) return response.writeHead(302, { location: `${path}/${query}` }).end();
    if (!path.startsWith(base)) return miss();
    request.url = path.slice(base.length - 1);
    return files(request, response, miss);
  });
  await new Promise((resolve, reject) => server.once('error', reject).listen(port, host, () => resolve(undefined)));
  return server;
}
