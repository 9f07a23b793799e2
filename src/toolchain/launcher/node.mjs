import { existsSync, rmSync } from 'node:fs';
import { delimiter, dirname, join, resolve } from 'node:path';
import { findOnPath, run, Stop } from './process.mjs';

/**
 * Astro needs 22.23.4 or later, and the test tools skip Node 23.
 * @param {string} version
 * @returns {boolean}
 */
export function isNewEnough(version) {
  const [major = 0, minor = 0, patch = 0] = version.split('.').map(Number);
  return major >= 24 || (major === 22 && (minor > 23 || (minor === 23 && patch >= 4)));
}

/**
 * This Node if it will do, or else Node 24 from conda-forge, which is then first on PATH.
 * @returns {Promise<string>}
 */
export async function findNode() {
  if (isNewEnough(process.versions.node)) return process.execPath;
  const prefix = resolve('.toolchain', 'node');
  const node = process.platform === 'win32' ? join(prefix, 'node.exe') : join(prefix, 'bin', 'node');
  if (!existsSync(node)) {
    const conda = findOnPath('micromamba', 'mamba', 'conda');
    if (!conda) throw new Stop(`Node ${process.versions.node} is too old: install Node 24 from https://nodejs.org/.`);
    console.error(`Node ${process.versions.node} is too old, so taking Node 24 from conda-forge into .toolchain/.`);
    rmSync(prefix, { recursive: true, force: true });
    await run(conda, ['create', '-y', '-q', '-p', prefix, '--override-channels', '-c', 'conda-forge', 'nodejs=24']);
  }
  process.env.PATH = dirname(node) + delimiter + process.env.PATH;
  return node;
}
