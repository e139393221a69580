import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import { expect, test } from 'vitest';

/** From the top down. A folder may import values from itself and from the rows below its own. */
const LAYERS = [
  ['.'],
  ['primitives', 'keeper'],
  ['locker'],
  ['queue', 'diagnostics'],
  ['hold'],
  ['runtime', 'memory'],
  ['driver-kit'],
  ['util'],
  ['contract'],
];

const PACKAGES = fileURLToPath(new URL('../..', import.meta.url));

/** Each source file of a package, with the files of that package from which it imports values. */
function importsOf(name: string) {
  const src = join(PACKAGES, name, 'src');
  const files = (readdirSync(src, { recursive: true }) as string[]).filter((file) => file.endsWith('.ts'));
  const localImports = (file: string) =>
    ts
      .preProcessFile(readFileSync(join(src, file), 'utf8').replace(/^import type [^;]*;/gm, ''))
      .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
      .map(({ fileName }) => join(dirname(file), fileName.replace(/\.js$/, '.ts')));
  return new Map(files.map((file) => [file, localImports(file)]));
}

const core = importsOf('core');
const edges = [...core].flatMap(([from, imports]) => imports.map((to) => [from, to] as const));
const rowOf = (file: string) => LAYERS.findIndex((row) => row.includes(dirname(file)));

test("core's imports of values point down", () => {
  expect(edges.length).toBeGreaterThan(100);
  expect([...core.keys()].filter((file) => rowOf(file) < 0)).toEqual([]);
  expect(edges.filter(([from, to]) => dirname(from) !== dirname(to) && rowOf(to) <= rowOf(from))).toEqual([]);
});

test("the memory driver imports only from files that a third party's driver can reach", () => {
  const exported = core.get('index.ts')!;
  expect(edges.filter(([from, to]) => dirname(from) === 'memory' && !exported.includes(to))).toEqual([]);
});

test.each(['core', 'redis', 'etcd', 'sqlite', 'postgres'])('%s has no import circle', (name) => {
  const left = importsOf(name);
  const isLeaf = (file: string) => left.get(file)!.every((imported) => !left.has(imported));
  for (let pass = left.size; pass > 0; pass--) for (const file of left.keys()) if (isLeaf(file)) left.delete(file);
  expect([...left.keys()]).toEqual([]);
});
