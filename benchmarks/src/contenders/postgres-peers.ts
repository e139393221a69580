// The peers on PostgreSQL. Each process has a pool of 10, which is the default of both `pg` and knex.

import type { Site } from '../shared/stores.js';
import { inside, type RunLocked } from './peers.js';

/** Blocking `pg_advisory_lock`, in prepared statements. A caller keeps a connection while it waits and while it holds. */
export async function advisoryLocks(site: Site): Promise<RunLocked> {
  const pool = new (await import('pg')).default.Pool({ connectionString: site.postgres, max: 10 });
  const statement = (name: string, lock: string) => {
    return { name, text: `select ${name}(hashtextextended($1, 0))`, values: [lock] };
  };
  return async (name, section) => {
    const client = await pool.connect();
    try {
      await client.query(statement('pg_advisory_lock', name));
      await inside(section, () => client.query(statement('pg_advisory_unlock', name)));
    } finally {
      client.release();
    }
  };
}

export async function verrouOnPostgres(site: Site, retry: { delay?: number }): Promise<RunLocked> {
  const [{ LockFactory }, { knexStore }, { default: knex }] = await Promise.all([
    import('@verrou/core'),
    import('@verrou/core/drivers/knex'),
    import('knex'),
  ]);
  const connection = knex({ client: 'pg', connection: site.postgres });
  // It creates its table on first use, which fails when processes start together. So they take turns at that.
  return connection.transaction(async (transaction): Promise<RunLocked> => {
    await transaction.raw("select pg_advisory_xact_lock(hashtext('verrou'))");
    const locks = new LockFactory(knexStore({ connection }).factory(), { retry });
    await locks.createLock(`${site.tag}-set-up`).run(async () => {});
    return (name, section) => locks.createLock(name).run(async () => section());
  });
}
