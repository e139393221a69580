// Does one work at one size, beside a hold that has nothing to do with it.
import { createLocker } from '@fairlock/core';
import { serve, takeJob } from '../shared/process.js';
import { driverOn } from '../shared/stores.js';
import type { ScaleResult } from './scale.js';
import { SCALE_WORKS, type ScaleJob } from './scale-works.js';

const job = takeJob<ScaleJob>();
const locker = createLocker({ driver: await driverOn(job.store, job.site), warnAfterMs: false });
const unrelated = await locker.lock(`${job.site.tag}-unrelated`).acquire();
const figures = (await SCALE_WORKS.find(({ name }) => name === job.work)?.run(job, locker)) ?? {};
serve({ result: (): ScaleResult => ({ figures, unrelatedHold: unrelated.held ? 'kept' : 'lost' }) });
