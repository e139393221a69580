// Turns the Lua script into a module, so that nothing is read from disk at run time and bundlers need no plug-in.
import { readFileSync, writeFileSync } from 'node:fs';

const parts = ['src/shortcuts.lua', 'src/queue.lua'];
const source = parts.map((part) => readFileSync(new URL(part, import.meta.url), 'utf8')).join('\n');

// Lua 5.1 has no constants: on every call it would allocate a cell for each local that a function uses. So the locals
// in capitals, which must be literals, are written out where they are used.
const LITERAL = /'[^']*'|\d+ \^ \d+|\d+/g;
const COMMENT_STRING_OR_NAME = /--\[=\[[\s\S]*?\]=\]|--.*|'[^'\n]*'|"[^"\n]*"|\b[A-Z_]+\b/g;

const constants = new Map();
const lua = source
  .replace(/^local ([A-Z_, ]+) = (.+)$/gm, (line, left, right) => {
    const [names, values] = [left.split(', '), right.match(LITERAL) ?? []];
    if (values.join(', ') !== right || values.length !== names.length) {
      throw new Error(`Each constant needs one literal, with nothing after it: ${line}`);
    }
    for (const [index, name] of names.entries()) constants.set(name, values[index]);
    return '';
  })
  .replace(COMMENT_STRING_OR_NAME, (match) => constants.get(match) ?? match);

writeFileSync(
  new URL('src/script.generated.ts', import.meta.url),
  `export const QUEUE_LUA: string = ${JSON.stringify(lua)};\n`,
);
