// Turns the SQL files into a module, so that nothing is read from disk at run time and bundlers need no plug-in.
import { readFileSync, writeFileSync } from 'node:fs';

const read = (name) =>
  readFileSync(new URL(`src/sql/${name}.sql`, import.meta.url), 'utf8').replace(/^#include (\w+)$/gm, (_, part) =>
    read(part),
  );

const texts = {
  SETUP_SQL: read('setup'),
  INSTALLED_SQL: read('installed'),
  GRANTS_SQL: read('grants'),
  FENCE_SETUP_SQL: read('fence-setup'),
};
const lines = Object.entries(texts).map(([name, sql]) => `export const ${name}: string = ${JSON.stringify(sql)};\n`);
writeFileSync(new URL('src/sql.generated.ts', import.meta.url), lines.join(''));
