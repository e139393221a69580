export * from './binaries.js';
export * from './proxy.js';
export * from './redis.js';
export * from './server.js';
