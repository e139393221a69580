import { test } from 'vitest';
import { expectSeedsToPass } from './seeds.js';

test('core passes every checker on seeds 1,001 to 5,000', () => expectSeedsToPass(1_001, 5_000));
