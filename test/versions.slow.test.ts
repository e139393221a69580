// Core and its drivers are released together, under one version.
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fromConda, ROOT } from '@fairlock/testbed';
import { testFolder } from '@fairlock/testbed/vitest';
import { expect, test } from 'vitest';

const MANIFESTS = readdirSync(join(ROOT, 'packages'))
  .map((name) => `packages/${name}/package.json`)
  .filter((file) => existsSync(join(ROOT, file)));

/** Each version that a package has, or that it asks of another as its peer. */
function versionsIn(folder: string): string[] {
  const versions = MANIFESTS.flatMap((file) => {
    const { version, peerDependencies = {} } = JSON.parse(readFileSync(join(folder, file), 'utf8'));
    const peers = Object.keys(peerDependencies).filter((name) => name.startsWith('@fairlock/'));
    return [version, ...peers.map((name) => peerDependencies[name].replace('^', ''))];
  });
  return [...new Set(versions)];
}

test('all packages have the version that the changelog begins with', () => {
  const latest = /^## (\d\S*)/m.exec(readFileSync(join(ROOT, 'CHANGELOG.md'), 'utf8'))![1];
  expect(versionsIn(ROOT)).toEqual([latest]);
});

test.each(['minor', 'patch'])('a %s change to one driver raises every package and every range', (bump) => {
  const copy = testFolder();
  for (const file of [...MANIFESTS, 'package.json', 'pnpm-workspace.yaml', '.changeset/config.json']) {
    cpSync(join(ROOT, file), join(copy, file));
  }
  writeFileSync(join(copy, '.changeset/change.md'), `---\n'@fairlock/etcd': ${bump}\n---\n\nA change.\n`);
  const changeset = join(ROOT, 'node_modules/@changesets/cli/bin.js');
  execFileSync(join(fromConda('nodejs=22'), 'node'), [changeset, 'version'], { cwd: copy });

  const [major, minor, patch] = versionsIn(ROOT)[0]!.split('.').map(Number);
  expect(versionsIn(copy)).toEqual([bump === 'minor' ? `${major}.${minor! + 1}.0` : `${major}.${minor}.${patch! + 1}`]);
  expect(readdirSync(join(copy, 'packages/etcd'))).toEqual(['package.json']);
});
