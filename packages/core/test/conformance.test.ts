import { memoryDriver } from '@fairlock/core';
import { testConformance } from '@fairlock/testbed/vitest';

const stores = new Map();

testConformance({
  driver: (prefix) => stores.get(prefix) ?? stores.set(prefix, memoryDriver({ prefix })).get(prefix),
});
