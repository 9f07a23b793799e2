import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { isNewEnough } from '../../../src/toolchain/launcher/node.mjs';

test.each([
  ['20.20.2', false],
  ['22.23.3', false],
  ['22.23.4', true],
  ['22.24.0', true],
  ['23.11.0', false],
  ['24.0.0', true],
  ['26.1.0', true],
])('Node %s is new enough: %s', (version, enough) => expect(isNewEnough(version)).toBe(enough));

test('an old Node with no conda stops with one line, before any package is installed', () => {
  const clone = mkdtempSync(join(tmpdir(), 'zlda-launcher-'));
  onTestFinished(() => rmSync(clone, { recursive: true }));
  cpSync('src/toolchain/launcher', join(clone, 'src/toolchain/launcher'), { recursive: true });
  const poseAsOld = 'data:text/javascript,Object.defineProperty(process.versions,"node",{value:"20.1.0"})';
  const { status, stderr } = spawnSync(
    process.execPath,
    ['--import', poseAsOld, 'src/toolchain/launcher/run.mjs', 'start'],
    {
      cwd: clone,
      env: { PATH: '' },
      encoding: 'utf8',
    },
  );
  expect({ status, stderr }).toEqual({
    status: 1,
    stderr: 'Node 20.1.0 is too old: install Node 24 from https://nodejs.org/.\n',
  });
});
