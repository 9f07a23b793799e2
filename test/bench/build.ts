import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { buildSite, copySite } from '../support/site-copy.ts';
import { verdict } from './timing.ts';

/** The folders that a growing site adds to. Every copy is a page. */
const GROWING = ['spells', 'tables', 'monsters', 'items', 'wonders', 'npcs'];

const countFiles = (folder, ending) =>
  readdirSync(folder, { recursive: true }).filter((file) => file.endsWith(ending)).length;

async function measure(folder) {
  const start = performance.now();
  const dist = await buildSite(folder);
  const seconds = (performance.now() - start) / 1000;
  const bytes = gzipSync(readFileSync(join(dist, 'rules/combat/index.html')), { level: 9 }).length;
  const size = `${countFiles(join(folder, 'content'), '.mdx')} entries, ${countFiles(dist, '.html')} pages`;
  console.log(`  ${size.padEnd(26)} ${seconds.toFixed(1)} s, combat page's HTML ${bytes} B gzipped`);
  return { seconds, bytes };
}

export async function run() {
  console.log('A cold build, as it is and with ten times the entries');
  const before = await measure(copySite('bench-once'));

  const folder = copySite('bench-tenfold');
  const content = join(folder, 'content');
  const originals = GROWING.flatMap((name) =>
    readdirSync(join(content, name)).map((file) => join(content, name, file)),
  );
  const copies = 9 * countFiles(content, '.mdx');
  for (let copy = 0; copy < copies; copy++) {
    const file = originals[copy % originals.length];
    copyFileSync(file, file.replace(/\.mdx$/, `-${copy}.mdx`));
  }
  const after = await measure(folder);

  const growth = after.seconds / before.seconds;
  console.log(`  time ${growth.toFixed(1)}× ${verdict(growth <= 10, 'at most 10×')}`);
  console.log(
    `  weight ${after.bytes - before.bytes} B more ${verdict(after.bytes <= 1.02 * before.bytes, 'within 2%')}`,
  );
}
