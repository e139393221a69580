import { postgresDriver } from '@fairlock/postgres';
import { expect, onTestFinished, test } from 'vitest';
import { newServer } from './target.js';

const server = await newServer(18);
let schemas = 0;

/** A session on a schema whose routines have been changed to give this answer. */
async function sessionAnswering(answer: string) {
  const schema = `s${++schemas}`;
  const session = postgresDriver({ url: server.url, schema }).open({
    ...{ lockerId: 'a', label: '', leaseMs: 600_000, notify: () => {} },
  });
  onTestFinished(() => session.close());
  await session.ready();
  await server.sql(`set search_path = ${schema};
    create or replace function fairlock_operate(me fairlock_caller, request fairlock_request) returns json
    language sql as $$ select '${answer}'::json $$`);
  return session;
}

test.each([
  'null',
  '[]',
  '{}',
  '"held"',
  '["held"]',
  '["held",null,1]',
  '["held",1,"1"]',
  '["new",1,1,null,null,null,null]',
])('the answer %s is an error', async (answer) => {
  const session = await sessionAnswering(answer);
  await expect(session.renew({ name: 'job', id: 'a-1', token: 1 })).rejects.toThrow(/does not understand/);
});

test("a request never gets another's answer", async () => {
  const session = await sessionAnswering('["gone"]');
  await server.sql(`do $do$ begin execute replace(
    pg_get_functiondef('s${schemas}.fairlock_apply'::regproc), 'answers json[];', $$answers json[] := array['["held",1,1000]'];$$
  ); end $do$`);
  await expect(session.renew({ name: 'job', id: 'a-1', token: 1 })).rejects.toThrow(/does not understand/);
});
