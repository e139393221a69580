// The conformance suite's longest case mostly waits, so it runs on all stores together.
import { conformanceCases } from '@fairlock/conformance';
import { KEEPER_CASE } from '@fairlock/testbed/vitest';
import { test } from 'vitest';
import { newTarget as onEtcd } from '../packages/etcd/test/target.js';
import { newServer, targetOn } from '../packages/postgres/test/target.js';
import { newTarget as onRedis } from '../packages/redis/test/target.js';
import { newTarget as onSqlite } from '../packages/sqlite/test/target.js';

const targets = {
  Redis: await onRedis(),
  PostgreSQL: targetOn({ url: (await newServer(18)).url }),
  etcd: await onEtcd(),
  SQLite: onSqlite(),
};

for (const [store, target] of Object.entries(targets)) {
  const cases = conformanceCases({ ...target, abilities: ['keeper'] });
  const { name, timeoutMs, run } = cases.find((each) => KEEPER_CASE.test(each.name))!;
  test.concurrent(`${name}, on ${store}`, { timeout: timeoutMs }, run);
}
