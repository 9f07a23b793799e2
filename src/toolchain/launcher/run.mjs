// The door for every npm script. It has no dependencies, because it runs before any are installed.
import { fileURLToPath } from 'node:url';
import { findNode } from './node.mjs';
import { isOwnInstall, undoLinkToTemporaryClone } from './prepare.mjs';
import { run, Stop } from './process.mjs';
import { runTask } from './tasks.mjs';

const [task = '', ...args] = process.argv.slice(2);
process.chdir(fileURLToPath(new URL('../../..', import.meta.url)));

if (task === 'prepare') {
  if (isOwnInstall()) process.exit();
  undoLinkToTemporaryClone();
}

try {
  const node = await findNode();
  if (node === process.execPath) await runTask(task, args);
  else await run(node, [fileURLToPath(import.meta.url), task, ...args]);
} catch (error) {
  if (!(error instanceof Stop)) throw error;
  if (error.message) console.error(error.message);
  process.exitCode = 1;
}
