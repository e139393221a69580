import * as ioredis6 from 'ioredis';
import * as ioredis5 from 'ioredis5';
import { onTestFinished } from 'vitest';

export const VERSIONS: [string, any][] = [
  ['ioredis 5', ioredis5],
  ['ioredis 6', ioredis6],
];

/** Call it before making the lockers that borrow the client, so that they close first. */
export function owned(client: any) {
  client.on('error', () => {});
  onTestFinished(() => client.disconnect());
  return client;
}
