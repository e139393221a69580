// Type-checks every `ts` block of the manual. Each is a module of its own, and may use the names in CONTEXT without importing
// them. Whatever else it takes from the reader's application is declared in a comment directly above it, which readers do not see:
//
//     <!-- declare function sendInvoices(): Promise<void>; -->
import { join } from 'node:path';
import { ROOT } from '@fairlock/testbed';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { type Block, blocksOf, PAGES } from './pages.js';

const CONTEXT = `
  declare const createLocker: typeof import('@fairlock/core').createLocker;
  declare const driver: import('@fairlock/core').Driver;
  declare const locker: import('@fairlock/core').Locker;
  declare const lock: import('@fairlock/core').Lock;
  declare const hold: import('@fairlock/core').Hold;`;

/** The blocks are compiled as if they were here, so they can import the recipes and every package that those can. */
const FOLDER = join(ROOT, 'examples/src/recipes');

const OPTIONS: ts.CompilerOptions = {
  target: ts.ScriptTarget.ES2022,
  lib: ['lib.es2022.d.ts', 'lib.esnext.disposable.d.ts'],
  module: ts.ModuleKind.Node16,
  types: ['node'],
  typeRoots: [join(ROOT, 'node_modules/@types')],
  strict: true,
  experimentalDecorators: true,
  skipLibCheck: true,
  noEmit: true,
};

interface Example extends Block {
  readonly page: string;
}

/** The compiler's errors, each with the page and the line that it is about. */
function errorsIn(examples: Example[]): string[] {
  const pathOf = (index: number) => join(FOLDER, `example-${index}.ts`);
  const sources = new Map([[join(FOLDER, 'example-context.d.ts'), CONTEXT]]);
  for (const [index, { code, declarations }] of examples.entries()) {
    sources.set(pathOf(index), `${code}\n${declarations}\nexport {};`);
  }
  const host = ts.createCompilerHost(OPTIONS);
  host.readFile = (path) => sources.get(path) ?? ts.sys.readFile(path);
  const program = ts.createProgram([...sources.keys()], OPTIONS, host);
  return examples.flatMap(({ page, line, code }, index) => {
    const file = program.getSourceFile(pathOf(index))!;
    return [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)].map((error) => {
      const { start = 0, messageText } = error;
      const isInCode = start < code.length;
      const place = isInCode ? line + file.getLineAndCharacterOfPosition(start).line : `${line} (its declarations)`;
      return `${page}:${place}: ${ts.flattenDiagnosticMessageText(messageText, ' ')}`;
    });
  });
}

test('every TypeScript example in the manual compiles', () => {
  const examples = PAGES.flatMap((page) =>
    blocksOf(page)
      .filter(({ language }) => language === 'ts' || language === 'typescript')
      .map((block) => ({ ...block, page })),
  );
  // This one must fail. If it did not, the packages' types would have been lost, and anything would compile.
  const mistake = { page: 'mistake', line: 7, language: 'ts', code: '\nlocker.lock(42);', declarations: '' };
  const errors = errorsIn([...examples, mistake]);
  expect(errors.pop()).toMatch(/^mistake:8: Argument of type 'number'/);
  expect(examples.length).toBeGreaterThan(0);
  expect(errors).toEqual([]);
});
