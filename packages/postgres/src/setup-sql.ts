import { checkOptions, checkText } from '@fairlock/core';
import { REVISION } from './format.js';
import { GRANTS_SQL, SETUP_SQL } from './sql.generated.js';

export const DEFAULT_SCHEMA = 'fairlock';

/** PostgreSQL cuts a longer identifier short, and two schemas could then be one. */
const MAX_IDENTIFIER_BYTES = 63;

/** The options of `postgresSetupSql`. */
export interface PostgresSetupOptions {
  /** The same as the driver's `schema`. Default `fairlock`. */
  schema?: string | undefined;
  /** An existing role, which is granted the least that it needs to use the locks. */
  role?: string | undefined;
}

/**
 * The SQL that the driver runs to create or upgrade its tables and routines, for a migration to run instead when the
 * application's role may not. It is safe to run again, and while locks are in use.
 */
export function postgresSetupSql(options: PostgresSetupOptions = {}): string {
  checkOptions('postgresSetupSql', options, ['schema', 'role']);
  const { schema = DEFAULT_SCHEMA, role } = options;
  checkIdentifier('schema', schema);
  return role === undefined
    ? fillIn(SETUP_SQL, schema)
    : fillIn(`${SETUP_SQL}\n${GRANTS_SQL}`, schema, checkIdentifier('role', role));
}

/** Replaces the placeholders in a file of sql/. */
export function fillIn(template: string, schema: string, role = ''): string {
  const quoted = quoteIdentifier(schema);
  // The schema appears inside function bodies, so the marks that end them must be ones that it does not contain.
  let suffix = '';
  while (schema.includes(`${suffix}$`)) suffix += '_';
  const parts: Record<string, string> = {
    $$: `$body${suffix}$`,
    $setup$: `$setup${suffix}$`,
    '@revision@': String(REVISION),
    '@schema@': quoted,
    '@schema_text@': quoteLiteral(schema),
    '@schema_prefix@': quoteLiteral(`${quoted}.fairlock_`),
    '@tokens@': quoteLiteral(`${quoted}.fairlock_tokens`),
    '@role@': quoteIdentifier(role),
  };
  return template.replace(/\$\w*\$|@\w+@/g, (placeholder) => parts[placeholder] ?? placeholder);
}

/** Returns the name of a schema or a role, and throws if PostgreSQL could not store it whole. */
export function checkIdentifier(what: string, value: unknown): string {
  const text = checkText(what, value);
  if (Buffer.byteLength(text) <= MAX_IDENTIFIER_BYTES && !text.includes('\0')) return text;
  throw new RangeError(`${what} must be a PostgreSQL name: at most 63 UTF-8 bytes long, and without NUL`);
}

/** Makes any name safe to put into SQL, with its case kept. */
export function quoteIdentifier(text: string): string {
  return `"${text.replaceAll('"', '""')}"`;
}

/** It means the same whatever `standard_conforming_strings` is. */
function quoteLiteral(text: string): string {
  return `E'${text.replace(/['\\]/g, '$&$&')}'`;
}
