// The driver as it loads in a project that has ioredis 5 installed.
const Module = require('node:module');

const resolve = Module._resolveFilename;
Module._resolveFilename = (request, ...rest) =>
  request === 'ioredis' ? require.resolve('ioredis5') : resolve(request, ...rest);
exports.redisDriver = require('@fairlock/redis').redisDriver;
Module._resolveFilename = resolve;
exports.loaded = Object.keys(require.cache).filter((file) => /ioredis[/\\]built[/\\]index/.test(file));
