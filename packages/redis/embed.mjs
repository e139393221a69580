// Turns the Lua scripts into a module, so that nothing is read from disk at run time and bundlers need no plug-in.
import { readFileSync, writeFileSync } from 'node:fs';
import { PROMOTION_MS } from '@fairlock/core';

// Comments are left out, because a script's text crosses the network.
const COMMENT = /^--\[=\[[\s\S]*?\]=\]|^ *--.*/gm;

// A line such as `--[[ list.lua ]]` stands for that file.
const INCLUDE = /^ *--\[\[ (\w+)\.lua \]\]$/gm;

const read = (name) =>
  readFileSync(new URL(`src/lua/${name}.lua`, import.meta.url), 'utf8')
    .replace(INCLUDE, (_, included) => read(included))
    .replace('@PROMOTION_MS@', PROMOTION_MS)
    .replace(COMMENT, '');

const scripts = {
  QUEUE_LUA: read('call'),
  CONFIRM_LUA: read('confirm'),
  PRESENCE_LUA: read('presence'),
  PROBE_LUA: read('probe'),
};
const lines = Object.entries(scripts).map(([name, lua]) => `export const ${name}: string = ${JSON.stringify(lua)};\n`);
writeFileSync(new URL('src/script.generated.ts', import.meta.url), lines.join(''));
