import { PROTOCOL_CASES, testConformance } from '@fairlock/testbed/vitest';
import { newTarget } from './target.js';

testConformance(await newTarget('3.4'), /./, PROTOCOL_CASES);
