import { describeEach } from '@fairlock/testbed/vitest';
import { CLIENTS, MAIN_CLIENTS } from './clients.js';
import { testEndpoints } from './endpoint-cases.js';

describeEach(CLIENTS, ...MAIN_CLIENTS)('a URL, on %s', (_, library) => testEndpoints(library));
