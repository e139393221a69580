import { startEtcd, startUsedRedis } from '@fairlock/testbed';
import { started } from '@fairlock/testbed/vitest';
import { expect, test } from 'vitest';
import { setUp } from './set-up.js';

test.each([[['-w', '1s']], [['-n']]])(
  'run %j exits with 69 when the store is down, and not as if busy',
  async (flags) => {
    const [redis, etcd] = await Promise.all([started(startUsedRedis()), started(startEtcd())]);
    await Promise.all([redis.kill(), etcd.kill()]);
    const { fairlock } = setUp();
    const runs = [redis.url, `etcd://${etcd.host}`].map((store) =>
      fairlock('run', 'job', '--store', store, ...flags, '--', 'echo', 'ran'),
    );
    const down = { status: 69, stdout: '', stderr: expect.stringContaining('store') };
    expect(await Promise.all(runs)).toEqual([down, down]);
  },
);
