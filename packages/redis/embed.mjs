// Turns the Lua script into a module, so that nothing is read from disk at run time and bundlers need no plug-in.
import { readFileSync, writeFileSync } from 'node:fs';

const parts = ['src/shortcuts.lua', 'src/queue.lua'];
const source = parts.map((part) => readFileSync(new URL(part, import.meta.url), 'utf8')).join('\n');

// Lua 5.1 has no constants: on every call it would allocate a cell for each local that a function uses. So the locals
// in capitals, which must be literals, are written out where they are used.
const constants = new Map();
const lua = source
  .replace(/^local ([A-Z_, ]+) = (.+)$/gm, (_line, names, values) => {
    for (const [index, name] of names.split(', ').entries()) constants.set(name, values.split(', ')[index]);
    return '';
  })
  .replace(/\b[A-Z_]+\b/g, (word) => constants.get(word) ?? word);

writeFileSync(
  new URL('src/script.generated.ts', import.meta.url),
  `export const QUEUE_LUA: string = ${JSON.stringify(lua)};\n`,
);
