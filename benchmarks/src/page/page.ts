import { readFileSync } from 'node:fs';
import { type Results, TABLES } from './tables.js';

export const PAGE: URL = new URL('../../../docs/benchmarks.md', import.meta.url);

const results: Results = (suite, table = suite) =>
  JSON.parse(readFileSync(new URL(`results/${suite}.json`, PAGE), 'utf8'))[table];

/** The page, with what stands between each `<!--name-->` and the next `<!---->` made anew from docs/results. */
export function currentPage(): string {
  return readFileSync(PAGE, 'utf8').replace(/<!--(\w+)-->.*?<!---->/gs, (_, name: string) => {
    const make = TABLES[name];
    if (!make) throw new Error(`docs/benchmarks.md asks for the table "${name}", and there is none of that name`);
    return `<!--${name}-->\n${make(results)}\n<!---->`;
  });
}
