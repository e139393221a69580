// Turns the Lua script into a module, so that nothing is read from disk at run time and bundlers need no plug-in.
import { readFileSync, writeFileSync } from 'node:fs';

const lua = readFileSync(new URL('src/queue.lua', import.meta.url), 'utf8');
writeFileSync(
  new URL('src/script.generated.ts', import.meta.url),
  `export const QUEUE_LUA: string = ${JSON.stringify(lua)};\n`,
);
