// Takes one growth measure, on a store or on core alone, in a fresh process.

import { serve, takeJob } from '../shared/process.js';
import { MEASURES, type Setting } from './measures.js';

export interface MeasureJob extends Setting {
  name: string;
}

const job = takeJob<MeasureJob>();
const measured = await MEASURES.find(({ name }) => name === job.name)?.take(job);
serve({ result: () => measured });
