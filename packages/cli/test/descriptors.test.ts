import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { startUsedRedis } from '@fairlock/testbed';
import { started } from '@fairlock/testbed/vitest';
import { expect, test } from 'vitest';
import { FAIRLOCK, setUp } from './set-up.js';

test('the command reads and writes the descriptors that fairlock inherited', async () => {
  const { folder, inShell } = setUp();
  writeFileSync(join(folder, 'input'), 'text\n');
  const result = await inShell(`${FAIRLOCK} run job -- sh -c 'cat <&3 >&7' 3<input 7>output`);
  expect(result).toEqual({ status: 0, stdout: '', stderr: '' });
  expect(readFileSync(join(folder, 'output'), 'utf8')).toBe('text\n');
});

// Node takes the lowest free numbers for its own, so these lie before, among and after them.
const LAYOUTS = {
  none: ':',
  files: 'exec 3<list.sh 5>>log 9</dev/null 12<. 17<list.sh 200>>log',
  'one end of a pipe': 'exec 6< <(:)',
  // As make hands to its jobs. Node's own pipes look the same.
  'both ends of a pipe': 'exec 3< <(:); exec 4>/dev/fd/3 7< <(:); exec 8>/dev/fd/7',
};

test.each([
  ['away from a terminal, with SQLite', 'inShell', async () => 'sqlite:locks.db'],
  ['on a terminal, with Redis', 'onTerminal', async () => (await started(startUsedRedis())).url],
] as const)('%s, it has exactly the descriptors that it would have without fairlock', async (_, where, store) => {
  const scene = setUp({ FAIRLOCK_STORE: await store() });
  writeFileSync(join(scene.folder, 'list.sh'), 'find /proc/$$/fd -mindepth 1 -printf "%f %l\\n"; :');
  for (const [layout, opening] of Object.entries(LAYOUTS)) {
    const list = 'sh list.sh';
    writeFileSync(join(scene.folder, 'both.sh'), `${opening}; ${list}; echo ---; ${FAIRLOCK} run job -- ${list}; :`);
    const { stdout } = await scene[where]('bash both.sh');
    const [direct, locked] = stdout.split('---').map((part) => part.trim().split(/\r?\n/));
    expect(direct!.length, layout).toBeGreaterThanOrEqual(3);
    expect(locked, layout).toEqual(direct);
  }
});
