// A process that asks for a lock, and holds it or waits for it until it is killed.
import { createLocker } from '@fairlock/core';
import { serve, takeJob } from '../shared/process.js';
import { type DriverTuning, driverOn, type Site, type Store } from '../shared/stores.js';

export interface HolderJob {
  store: Store;
  site: Site;
  name: string;
  tuning?: DriverTuning;
}

const { store, site, name, tuning } = takeJob<HolderJob>();
await createLocker({ driver: await driverOn(store, site, tuning) })
  .lock(name)
  .acquire();
// So its `ready` resolves once it holds.
serve({});
