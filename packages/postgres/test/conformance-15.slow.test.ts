import { PROTOCOL_CASES, testConformance } from '@fairlock/testbed/vitest';
import { newServer, targetOn } from './target.js';

testConformance(targetOn({ url: (await newServer(15)).url }), /./, PROTOCOL_CASES);
