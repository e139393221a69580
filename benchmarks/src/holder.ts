// A process that takes a lock, and keeps it until it is killed.
import { createLocker } from '@fairlock/core';
import { takeJob } from './process.js';
import { driverOn, type Site, type Store } from './stores.js';

const { store, site, name } = takeJob<{ store: Store; site: Site; name: string }>();
await createLocker({ driver: await driverOn(store, site) })
  .lock(name)
  .acquire();
process.send?.('holding');
