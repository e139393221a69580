import { type RedisDriverOptions, redisDriver } from '@fairlock/redis';
import { HOST, startUsedRedis } from '@fairlock/testbed';
import { testDeadProcesses } from '@fairlock/testbed/dead-processes';
import { started } from '@fairlock/testbed/vitest';

testDeadProcesses({
  store: 'redis',
  driver: (options) => redisDriver(options as RedisDriverOptions),
  start: async () => {
    const server = await started(startUsedRedis('appendonly yes', 'appendfsync always'));
    return {
      port: server.port,
      options: (port) => ({ url: `redis://${HOST}:${port}` }),
      restart: async () => {
        await server.kill();
        await server.start();
      },
    };
  },
});
