import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { run, Stop } from './process.mjs';

const STAMP = join('node_modules', '.installed-lock');

/**
 * Installs the locked packages, unless they are there already.
 * @returns {Promise<void>}
 */
export async function installPackages() {
  const lock = createHash('sha256').update(readFileSync('package-lock.json')).digest('hex');
  if (existsSync(STAMP) && readFileSync(STAMP, 'utf8') === lock) return;
  const npm = process.env.npm_execpath;
  if (!npm) throw new Stop('Run this through npm, as in `npm start`.');
  console.error('Installing packages.');
  // No package needs its install script, and our own `prepare` would start the launcher again.
  const flags = ['--include=dev', '--ignore-scripts', '--no-audit', '--no-fund'];
  // These would be inherited from an outer `npm install --global` or `npm pack --dry-run`.
  const here = ['--global=false', '--dry-run=false', '--prefix', process.cwd()];
  await run(process.execPath, [npm, 'ci', ...flags, ...here]);
  writeFileSync(STAMP, lock);
}

/**
 * Runs a package's command with this Node.
 * @param {string} name The package.
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 * @returns {Promise<void>}
 */
export function runPackage(name, args, env) {
  const folder = join('node_modules', name);
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  return run(process.execPath, [join(folder, String(Object.values(bin)[0])), ...args], env);
}
