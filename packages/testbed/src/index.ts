export * from './binaries.js';
export * from './etcd.js';
export * from './proxy.js';
export * from './redis.js';
export * from './server.js';
export * from './tls.js';
