import { SLOW_CASES, testConformance } from '@fairlock/testbed/vitest';
import { newTarget } from './target.js';

// The forms of lock differ only in core, so here each of them runs on every change.
testConformance(newTarget(), SLOW_CASES, /./);
