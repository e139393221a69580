import { StoreRefusal } from '@fairlock/core';
import { sqlStateOf } from './errors.js';
import { FORMAT, REVISION } from './format.js';
import { fillIn, postgresSetupSql, quoteIdentifier } from './setup-sql.js';
import { INSTALLED_SQL } from './sql.generated.js';
import type { Connection } from './transport/connection.js';

/** How many tables and sequences sql/installed.sql looks for. */
const RELATIONS = 6;

/** Some grants are needed only to renew, or after a restart. Finding that out then would cost a hold. */
const MISSING_GRANTS = `select string_agg(privilege || ' on fairlock_' || name, ', ')
  from (values ('{tickets,ledger,grace}', '{select,insert,update,delete}'), ('{incarnation}', '{select,insert,delete}'),
      ('{tokens}', '{update}')) as needed (names, privileges),
    unnest(names::text[]) as name, unnest(privileges::text[]) as privilege
  where not has_table_privilege($1::text || '.fairlock_' || name, privilege)`;

/** A publication that would take in a new table of the schema. Its subscribers stop at the first row of a table that they lack. */
const PUBLICATION = `select pubname from pg_publication where puballtables or oid in (
  select pnpubid from pg_publication_namespace join pg_namespace n on n.oid = pnnspid where nspname = $1)`;

/** Creates what the schema lacks and upgrades older routines. It refuses an unknown format, or a role that lacks a grant. */
export async function setUp(connection: Connection, schema: string): Promise<void> {
  // Asking the catalogs first keeps errors out of the server's log.
  const look = async (): Promise<'ready' | 'old' | 'missing'> => {
    const [revision = 0, relations = 0] = (await connection.query(fillIn(INSTALLED_SQL, schema))).map(Number);
    if (revision > REVISION || (revision === REVISION && relations === RELATIONS)) return 'ready';
    const [publication] = relations < RELATIONS ? await connection.query(PUBLICATION, [schema]) : [];
    if (publication) throw publicationRefusal(schema, publication);
    return relations > 0 ? 'old' : 'missing';
  };
  if ((await look()) !== 'ready') {
    try {
      await connection.transact(postgresSetupSql({ schema }));
    } catch (error) {
      if (sqlStateOf(error) === undefined) throw error;
      // Another process may have been quicker.
      const state = await look();
      if (state === 'old' && sqlStateOf(error) === '42501') throw upgradeRefusal(schema, error as Error);
      if (state !== 'ready') throw error;
    }
  }
  const quoted = quoteIdentifier(schema);
  const [version] = await connection.transact(`select max(version) from ${quoted}.fairlock_format`);
  if (Number(version ?? FORMAT) !== FORMAT) {
    throw serverError('FL001', `the stored format is ${version}, and this release knows only ${FORMAT}`);
  }
  const [missing] = await connection.query(MISSING_GRANTS, [quoted]);
  if (missing) throw serverError('42501', `permission denied for ${missing}`);
}

function upgradeRefusal(schema: string, cause: Error): StoreRefusal {
  return refusalWithSql(
    schema,
    `fairlock's tables and routines need an upgrade, and this role may not make it (${cause.message}). Have their owner ` +
      `run the SQL in this error's cause.sql, which is safe while locks are in use.`,
  );
}

function publicationRefusal(schema: string, publication: string): StoreRefusal {
  return refusalWithSql(
    schema,
    `fairlock has not created its tables, because the publication ${quoteIdentifier(publication)} would include them, and a ` +
      `subscriber that lacks them would stop replicating. On each subscriber, run the SQL in this error's cause.sql and ` +
      `then "delete from ${quoteIdentifier(schema)}.fairlock_format". After that, run the SQL in this database.`,
  );
}

/** The SQL is too long for a message, or for a log that prints an error's fields. So it is a field that is not listed. */
export function refusalWithSql(schema: string, advice: string): StoreRefusal {
  const program = `require("@fairlock/postgres").postgresSetupSql(${JSON.stringify({ schema })})`;
  const refusal = new StoreRefusal(`${advice} This command prints it: node -p '${program.replaceAll("'", '\\u0027')}'`);
  return Object.defineProperty(refusal, 'sql', { value: postgresSetupSql({ schema }) });
}

function serverError(code: string, message: string): Error {
  return Object.assign(new Error(message), { severity: 'ERROR', code });
}
