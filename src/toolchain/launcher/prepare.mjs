import { existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';

/**
 * npm also runs `prepare` for a plain install in the checkout, which has no use for a built package.
 * @returns {boolean}
 */
export function isOwnInstall() {
  return /^(ci|install)/.test(process.env.npm_command ?? '') && process.env.npm_config_local_prefix === process.cwd();
}

/**
 * For `npm install --global GIT_URL`, npm links the package's folder to its temporary clone, unpacks through that
 * link, and then deletes the clone. Putting the folder back gives it somewhere lasting to unpack.
 * @returns {void}
 */
export function undoLinkToTemporaryClone() {
  const { npm_config_global_prefix: prefix, npm_package_name: name } = process.env;
  if (!prefix || !name || !basename(process.cwd()).startsWith('git-clone')) return;
  const installed = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', name);
  if (!existsSync(installed) || realpathSync(installed) !== process.cwd()) return;
  unlinkSync(installed);
  mkdirSync(installed);
}
