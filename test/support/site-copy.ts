import { execFile } from 'node:child_process';
import { cpSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';

/** A copy of the project to alter and build. It lies inside the checkout, where it finds the installed packages. */
export function copySite(name) {
  const folder = resolve('.scratch', name);
  rmSync(folder, { recursive: true, force: true });
  for (const part of ['content', 'public', 'src', 'astro.config.mjs', 'package.json', 'tsconfig.json']) {
    cpSync(part, join(folder, part), { recursive: true });
  }
  return folder;
}

export async function buildSite(folder, settings = {}) {
  await promisify(execFile)(process.execPath, [resolve('node_modules/astro/bin/astro.mjs'), 'build'], {
    cwd: folder,
    env: { ...process.env, ASTRO_TELEMETRY_DISABLED: '1', BASE_PATH: '', SITE_URL: '', ...settings },
    maxBuffer: 1e8,
  });
  return join(folder, 'dist');
}
